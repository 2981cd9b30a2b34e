package app.lote.sheet.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The encoding of a text file: the user's choice, what the file states, UTF-8, or else the detector's guess. */
public final class Encodings {
    /** What Excel writes in Western Europe and the Americas. */
    public static final String WESTERN = "windows-1252";

    private Encodings() {}

    /**
     * The encoding to read the file in.
     *
     * @param chosen by the user
     * @param declared by a web page. It does not count against UTF-8 accents, since templates claim Latin-1 over those
     */
    public static Encoding of(
            SheetFile file,
            @Nullable String chosen,
            @Nullable Charset declared,
            long mostBytes,
            ReadHeartbeat heartbeat)
            throws IOException {
        if (chosen != null) {
            return Encoding.known(named(chosen));
        }
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(file.open())
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            if (in.hasBOM()) {
                return Encoding.known(named(in.getBOMCharsetName()));
            }
            AccentedWords words = AccentedWords.in(in, mostBytes, heartbeat);
            if (words.areUtf8()) {
                return Encoding.known(words.isEmpty() && declared != null ? declared : UTF_8);
            }
            return declared != null ? Encoding.known(declared) : EncodingDetector.guess(words);
        }
    }

    /** Files that declare Latin-1 or ASCII are written in Windows-1252, which adds the euro, dashes and quotes. */
    public static Charset asWritten(Charset declared) {
        return declared.equals(ISO_8859_1) || declared.equals(US_ASCII) ? named(WESTERN) : declared;
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Failure(Reason.NEEDS_DECISION, Message.of("sheet.text.unknown-encoding", name), e);
        }
    }
}
