package app.lote.sheet.value;

import app.lote.model.sheet.DecimalMark;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A number as a cell gives it.
 *
 * @param value if ambiguous, with its one mark taken as the decimal mark
 * @param mark the decimal mark that its spelling shows, or that {@code value} assumes
 * @param ambiguous whether it is spelled like {@code 3.000}, which is three or three thousand
 * @param currency as {@link Currencies#code} gives it
 */
public record Numeral(
        BigDecimal value,
        @Nullable DecimalMark mark,
        boolean ambiguous,
        @Nullable String currency) {
    private static final int MOST_DIGITS = 40;

    /** Null for a magnitude that no price or stock has, and that would cost memory to write out. */
    public static @Nullable Numeral exact(BigDecimal value, @Nullable String currency) {
        return isSane(value) ? new Numeral(value, null, false, currency) : null;
    }

    static boolean isSane(BigDecimal value) {
        return value.scale() <= MOST_DIGITS && value.precision() - value.scale() <= MOST_DIGITS;
    }

    public BigDecimal readWith(DecimalMark decimal) {
        return ambiguous && decimal != mark ? value.movePointRight(3) : value;
    }

    /** Spelled so that it has one reading: three decimals would pass for a group of thousands, so they become four. */
    public static String spell(BigDecimal value, DecimalMark decimal) {
        String text = (value.scale() == 3 ? value.setScale(4) : value).toPlainString();
        return decimal == DecimalMark.COMMA ? text.replace('.', ',') : text;
    }
}
