package app.lote.sheet.format.text;

import app.lote.sheet.value.CleanText;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;

/** Asks Tika for the encoding of text that is not Unicode. No other class names Tika, so that no other file loads it. */
final class EncodingDetector {
    private static final Charset WESTERN = Charset.forName(Encodings.WESTERN);

    private EncodingDetector() {}

    static Encoding guess(AccentedWords words) throws IOException {
        byte[] sample = words.joined();
        List<EncodingResult> results = sample.length == 0 ? List.of() : new MojibusterEncodingDetector().detect(sample);
        if (results.isEmpty()) {
            return new Encoding(WESTERN, true, null, null);
        }
        Charset charset = results.get(0).getDecodeAs();
        List<String> guessed = words.readAs(charset);
        List<String> western = words.readAs(WESTERN);
        int unlike = Arrays.mismatch(guessed.toArray(), western.toArray());
        if (unlike < 0) {
            // Tika also says Windows-1252, with little confidence, when nothing fits.
            boolean sure = results.get(0).getConfidence() == 1;
            return new Encoding(WESTERN, true, null, sure ? null : notice(western.get(0), WESTERN));
        }
        // Tika often takes Western words in capitals for Chinese, and then names no other encoding.
        boolean multibyte = !charset.canEncode() || charset.newEncoder().maxBytesPerChar() > 1;
        if (results.size() == 1 && !multibyte) {
            return new Encoding(charset, true, null, notice(guessed.get(unlike), charset));
        }
        Message doubt = Message.of(
                "format.encoding.doubt",
                CleanText.excerpt(CleanText.of(western.get(unlike))),
                WESTERN.name(),
                CleanText.excerpt(CleanText.of(guessed.get(unlike))),
                charset.name());
        // Bytes that the guess cannot read would stop the survey before it asks the question.
        boolean readable = guessed.stream().noneMatch(word -> word.contains("\ufffd"));
        return new Encoding(readable ? charset : WESTERN, true, doubt, null);
    }

    private static Message notice(String word, Charset charset) {
        return Message.of("format.encoding.guessed", CleanText.excerpt(CleanText.of(word)), charset.name());
    }
}
