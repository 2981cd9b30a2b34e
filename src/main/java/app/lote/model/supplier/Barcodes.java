package app.lote.model.supplier;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The barcodes in one cell, as they are compared: without spaces, hyphens and leading zeros. */
public final class Barcodes {
    /** The shortest real one, an EAN-8. A cell is split only into parts of at least this many digits. */
    private static final int LEAST_DIGITS = 8;

    private static final int EAN_DIGITS = 13;
    private static final String COUNTING_UP = "12345678901234567890";
    private static final Pattern BETWEEN = Pattern.compile("\\s*[/,;|\\n]\\s*|(?<=\\d{8})\\s+(?:-\\s+)?(?=\\d{8})");

    private Barcodes() {}

    /** None for a placeholder such as 9999999999999, or for words such as "SEM GTIN". */
    public static List<String> in(@Nullable String cell) {
        if (cell == null) {
            return List.of();
        }
        if (isPlainNumber(cell)) {
            return isPlaceholder(cell) ? List.of() : List.of(cell);
        }
        return partsOf(cell).stream()
                .map(Barcodes::keyOf)
                .filter(key -> !key.isEmpty())
                .distinct()
                .toList();
    }

    /** The first that counts, as it is written; null if none does. */
    public static @Nullable String firstIn(@Nullable String cell) {
        return cell == null
                ? null
                : partsOf(cell).stream()
                        .filter(part -> !keyOf(part).isEmpty())
                        .findFirst()
                        .orElse(null);
    }

    /** Whether the cells have one in common. */
    public static boolean agree(@Nullable String cell, @Nullable String other) {
        return !Collections.disjoint(in(cell), in(other));
    }

    /** Whether both cells have barcodes, and none in common. */
    public static boolean differ(@Nullable String cell, @Nullable String other) {
        return !in(cell).isEmpty() && !in(other).isEmpty() && !agree(cell, other);
    }

    private static List<String> partsOf(String cell) {
        if (isPlainNumber(cell)) {
            return List.of(cell);
        }
        List<String> parts =
                BETWEEN.splitAsStream(cell).filter(part -> digitsIn(part) > 0).toList();
        return parts.stream().allMatch(part -> digitsIn(part) >= LEAST_DIGITS) ? parts : List.of(cell);
    }

    private static long digitsIn(String text) {
        return text.chars().filter(Character::isDigit).count();
    }

    /** Empty if it is no barcode. */
    private static String keyOf(String barcode) {
        StringBuilder key = new StringBuilder();
        boolean hasDigit = false;
        for (int i = 0; i < barcode.length(); i++) {
            char letter = barcode.charAt(i);
            if (letter != ' ' && letter != '-' && (letter != '0' || !key.isEmpty())) {
                key.append(letter);
                hasDigit |= Character.isDigit(letter);
            }
        }
        return hasDigit && !isPlaceholder(key.toString()) ? key.toString() : "";
    }

    /** One repeated digit, or digits that count up. An EAN-13 may end in a check digit, which a form has demanded. */
    private static boolean isPlaceholder(String key) {
        int body = key.length() == EAN_DIGITS ? EAN_DIGITS - 1 : key.length();
        for (int i = 1; i < body; i++) {
            if (key.charAt(i) != key.charAt(0)) {
                return key.length() >= LEAST_DIGITS && COUNTING_UP.regionMatches(0, key, 0, body);
            }
        }
        return true;
    }

    private static boolean isPlainNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < (i == 0 ? '1' : '0') || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }
}
