package app.lote.sheet.format;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** Makes cells of the binary numbers that workbooks store. */
public final class NumberCells {
    /** All that a spreadsheet program keeps. Digits past these are the noise of binary fractions. */
    private static final MathContext SPREADSHEET_DIGITS = new MathContext(15);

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
}
