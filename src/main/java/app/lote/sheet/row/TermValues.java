package app.lote.sheet.row;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ListTerm;
import app.lote.model.supplier.DiscountChain;
import app.lote.sheet.format.Cell;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.PackText;
import app.lote.sheet.value.TermWords;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one cell gives for a term of a supplier's list. Each answer is null if the cell cannot be read so. */
public final class TermValues {
    private static final BigDecimal MOST_TAX = BigDecimal.valueOf(1_000);
    private static final Pattern FIRST_NUMBER = Pattern.compile("\\D*(\\d+(?:[.,]\\d{3})*)(?!\\d).*");

    private TermValues() {}

    /** A whole number from 1, which a blank cell is too. */
    public static @Nullable BigDecimal pack(Cell cell, DecimalMark decimal) {
        if (cell.isBlankAsNumber()) {
            return BigDecimal.ONE;
        }
        Numeral number = cell.numeral();
        if (number == null) {
            return cell.kind() == Cell.Kind.TEXT ? PackText.units(cell.value()) : null;
        }
        BigDecimal units = number.readWith(decimal).stripTrailingZeros();
        return units.signum() > 0
                        && units.scale() <= 0
                        && number.currency() == null
                        && !cell.text().endsWith("%")
                ? units
                : null;
    }

    /**
     * A discount or a tax, in percent; 0 for a blank cell.
     *
     * @param fractions whether a number without a percent sign is a fraction of 1
     */
    public static @Nullable BigDecimal percent(ListTerm term, Cell cell, boolean fractions) {
        String text = cell.value();
        if (cell.isBlankAsNumber()
                || (!Digits.anyIn(text) && TermWords.named("percent.none").has(text))) {
            return BigDecimal.ZERO;
        }
        // No percentage is in the thousands, so "6.500" is six and a half.
        Numeral number = cell.kind() == Cell.Kind.DATE
                ? null
                : NumberText.parse(text.replace("%", "").strip());
        if (number == null || number.currency() != null) {
            return term == ListTerm.DISCOUNT && cell.kind() == Cell.Kind.TEXT ? DiscountChain.percentOff(text) : null;
        }
        BigDecimal percent = fractions && !text.contains("%") ? number.value().movePointRight(2) : number.value();
        if (term == ListTerm.DISCOUNT) {
            // Some write what comes off with a minus.
            return DiscountChain.percentOff(percent.abs().toPlainString());
        }
        return percent.signum() < 0 || percent.compareTo(MOST_TAX) > 0 ? null : percent;
    }

    /** Where a quantity break starts: 10 for "10+" and "10-49", and 1 for a blank cell. */
    static @Nullable BigDecimal leastQuantity(Cell cell) {
        if (cell.isBlankAsNumber()) {
            return BigDecimal.ONE;
        }
        Matcher first = FIRST_NUMBER.matcher(cell.value());
        if (cell.number() != null || cell.kind() != Cell.Kind.TEXT || !first.matches()) {
            return cell.number();
        }
        return new BigDecimal(first.group(1).replaceAll("\\D", ""));
    }

    /** Whether a cell for a date leaves that end open. Databases write zeros for that. */
    public static boolean isOpenDate(Cell cell) {
        return cell.isBlankAsNumber() || cell.text().chars().allMatch(c -> "0-/.: ".indexOf(c) >= 0);
    }
}
