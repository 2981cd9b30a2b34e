package app.lote.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;

/** Names that a server or a message gives as bytes, held as text with one character for each byte. */
public final class RawNames {
    private static final int LONGEST = 255;

    private RawNames() {}

    public static String of(String name) {
        return new String(name.getBytes(UTF_8), ISO_8859_1);
    }

    /** Read as UTF-8 if it is that, and otherwise left as it is. The result is short, and on one line. */
    public static String readable(String raw) {
        String decoded = new String(raw.getBytes(ISO_8859_1), UTF_8);
        String name = Normalizer.normalize(of(decoded).equals(raw) ? decoded : raw, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
        return name.length() <= LONGEST ? name : name.substring(0, LONGEST - 1) + "…";
    }
}
