package app.lote.sheet.format;

import static java.util.Objects.requireNonNullElse;

import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes cells of the binary numbers that workbooks store. */
public final class NumberCells {
    /** All that a spreadsheet program keeps. Digits past these are the noise of binary fractions. */
    private static final MathContext SPREADSHEET_DIGITS = new MathContext(15);

    private static final Pattern PLAIN = Pattern.compile("(\\d+)(?:[.,](\\d+))?");
    private static final Pattern MASKED = Pattern.compile("\\p{L}*[-\\d./ ]+\\p{L}*");
    private static final int LONGEST = 64;
    private static final int WIDEST_SCALE = 400;

    private NumberCells() {}

    /** Null if it is no finite number. A whole number keeps every digit, since it may be a code. */
    public static @Nullable BigDecimal parse(String stored) {
        if (stored.length() > LONGEST) {
            return null;
        }
        try {
            BigDecimal value = new BigDecimal(stored.strip());
            if (Math.abs((long) value.scale()) > WIDEST_SCALE) {
                return null;
            }
            BigDecimal plain = value.stripTrailingZeros();
            return plain.scale() <= 0 ? plain : plain.round(SPREADSHEET_DIGITS).stripTrailingZeros();
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /**
     * Zeros are added, and no digit is dropped. A whole number gains no {@code .00}: that is the format which people
     * pick to see all of a barcode.
     */
    public static String padded(BigDecimal value, int wholeDigits, int decimals) {
        boolean padDecimals = decimals > Math.max(0, value.scale()) && (value.scale() > 0 || decimals != 2);
        String digits = (padDecimals ? value.setScale(decimals) : value).toPlainString();
        int point = digits.indexOf('.');
        int missing = wholeDigits - (point < 0 ? digits.length() : point);
        return missing > 0 && value.signum() >= 0 ? "0".repeat(missing) + digits : digits;
    }

    public static Cell of(BigDecimal value, String text, @Nullable String currency) {
        return new Cell(Cell.Kind.NUMBER, text, value, currency);
    }

    public static Cell percentage(BigDecimal value) {
        return of(value, value.movePointRight(2).toPlainString() + "%", null);
    }

    /** For a format that stores both a number and the text that shows it. */
    public static Cell shownAs(BigDecimal value, String shown, @Nullable String currency) {
        String digits = value.toPlainString();
        if (shown.equals(digits) || shown.length() > LONGEST) {
            return of(value, digits, currency);
        }
        Numeral numeral = NumberText.parse(shown);
        String shownCurrency = numeral == null ? null : numeral.currency();
        return of(value, asCode(value, shown, numeral != null), currency != null ? currency : shownCurrency);
    }

    /** The shown text counts only for the zeros and marks that it adds to the value's own digits. */
    private static String asCode(BigDecimal value, String shown, boolean shownAsNumber) {
        Matcher plain = PLAIN.matcher(shown);
        if (plain.matches() && new BigDecimal(shown.replace(',', '.')).compareTo(value) == 0) {
            return padded(
                    value,
                    plain.group(1).length(),
                    requireNonNullElse(plain.group(2), "").length());
        }
        String digits = shown.replaceAll("\\D", "");
        boolean masked = !shownAsNumber
                && !digits.isEmpty()
                && MASKED.matcher(shown).matches()
                && new BigDecimal(digits).compareTo(value) == 0;
        return masked ? shown : value.toPlainString();
    }
}
