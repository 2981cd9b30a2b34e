package app.lote.sheet.format.text;

import app.lote.sheet.layout.Spellings;
import app.lote.sheet.value.CleanText;
import app.lote.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.NaiveBayesBigramEncodingDetector;

/**
 * Has Tika's model score each way of reading text that is not Unicode, and asks the user unless one clearly wins. Tika's own
 * verdict on the raw bytes is of no use for price lists: it takes most text in capitals for another encoding. No
 * other class names Tika, so that no other file loads it.
 */
final class EncodingDetector {
    private static final Charset WESTERN = Charset.forName(Encodings.WESTERN);

    /** Those of the model's that price lists are saved in. Of two that give the same text, the first is named. */
    private static final List<Charset> CANDIDATES = Stream.of(
                    "windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257",
                    "ISO-8859-2 IBM850 IBM852 IBM866 KOI8-R x-MacRoman",
                    "x-windows-874 x-windows-949 GB18030 Big5-HKSCS Shift_JIS EUC-JP")
            .flatMap(names -> Stream.of(names.split(" ")))
            .map(Charset::forName)
            .toList();

    /** What a reading must lead the next by, in the model's log-likelihood, of which a word that fits gains about ten. */
    private static final double CLEAR_LEAD = 20;

    private static final NaiveBayesBigramEncodingDetector MODEL = loadModel();

    private EncodingDetector() {}

    private record Reading(Charset charset, List<String> words, double score) {
        String excerpt(int word) {
            return CleanText.excerpt(CleanText.of(words.get(word)));
        }
    }

    static Encoding guess(AccentedWords words) {
        if (words.readAs(WESTERN).isEmpty()) {
            return new Encoding(WESTERN, true, null, null);
        }
        List<Reading> ranked = rank(words);
        Reading best = ranked.get(0);
        if (ranked.size() == 1) {
            return new Encoding(best.charset(), true, null, null);
        }
        Reading next = ranked.get(1);
        int unlike = Arrays.mismatch(best.words().toArray(), next.words().toArray());
        String word = best.excerpt(unlike);
        String name = best.charset().name();
        if (best.score() - next.score() < CLEAR_LEAD) {
            Message doubt = Message.of(
                    "format.encoding.doubt",
                    word,
                    name,
                    next.excerpt(unlike),
                    next.charset().name());
            return new Encoding(best.charset(), true, doubt, null);
        }
        Message notice = best.charset().equals(WESTERN) ? null : Message.of("format.encoding.guessed", word, name);
        return new Encoding(best.charset(), true, null, notice);
    }

    /** Most files are Western, so that wins unless another scores higher. One word shows too little for that, unless it is a known header. */
    private static double headStartOf(Reading reading) {
        if (!reading.charset().equals(WESTERN)) {
            return 0;
        }
        boolean loneWord =
                reading.words().size() == 1 && Spellings.fit(reading.words().get(0)) == null;
        return loneWord ? CLEAR_LEAD / 2 : CLEAR_LEAD;
    }

    /** Each different reading, best first. There is always one, since a DOS encoding reads any byte. */
    private static List<Reading> rank(AccentedWords accented) {
        Map<List<String>, Reading> readings = new LinkedHashMap<>();
        for (Charset charset : CANDIDATES) {
            List<String> words = accented.readAs(charset);
            if (words.stream().noneMatch(word -> word.contains("\ufffd"))) {
                readings.merge(
                        words,
                        new Reading(charset, words, scoreOf(words, charset)),
                        (earlier, same) ->
                                new Reading(earlier.charset(), words, Math.max(earlier.score(), same.score())));
            }
        }
        return readings.values().stream()
                .map(reading -> new Reading(reading.charset(), reading.words(), reading.score() + headStartOf(reading)))
                .sorted(Comparator.comparingDouble(reading -> -reading.score()))
                .toList();
    }

    /** The model was trained on prose, and takes capitals for another encoding, so it gets those words in lower case. */
    private static double scoreOf(List<String> words, Charset charset) {
        String prose = words.stream()
                .map(word -> word.chars().anyMatch(letter -> Character.isLowerCase(letter) && letter != 'ß')
                        ? word
                        : lowerCase(word))
                .collect(Collectors.joining(" ", "", " "));
        return MODEL.scoreClasses(prose.getBytes(charset))[
                List.of(MODEL.getCharsets()).indexOf(charset)];
    }

    /** Letter by letter, since String's own turns the Turkish İ into two characters that no such encoding has. */
    private static String lowerCase(String word) {
        return word.codePoints()
                .map(Character::toLowerCase)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static NaiveBayesBigramEncodingDetector loadModel() {
        try (InputStream model = MojibusterEncodingDetector.class.getResourceAsStream(
                MojibusterEncodingDetector.DEFAULT_MODEL_RESOURCE)) {
            return new NaiveBayesBigramEncodingDetector(model);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
