package app.lote.sheet.column;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ListTerm;
import app.lote.sheet.format.Cell;
import app.lote.sheet.row.TermValues;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.PackText;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a column that may hold a pack, a discount or a tax has in all of its rows. One row that states one is enough to ask. */
final class TermProfile {
    private static final int EXAMINED = 200;
    private static final BigDecimal MOST_TAX_AS_FRACTION = new BigDecimal("0.5");

    private final ListTerm term;
    private final boolean saysPercent;
    private int readable;
    private int unreadable;
    private boolean matters;
    private boolean anyFraction;
    private boolean anyPercentage;
    private final Set<String> seen = new HashSet<>();
    private String sample = "";

    TermProfile(ListTerm term, String header) {
        this.term = term;
        saysPercent = header.contains("%");
    }

    void add(Cell cell) {
        if (isSettled() || cell.isBlank() || seen.contains(cell.text())) {
            return;
        }
        if (seen.size() < EXAMINED) {
            seen.add(cell.text());
        }
        BigDecimal value = term == ListTerm.PACK
                ? TermValues.pack(cell, DecimalMark.POINT)
                : TermValues.percent(term, cell, false);
        boolean changesCost = term == ListTerm.PACK ? isPack(cell, value) : value != null && addPercentage(cell, value);
        readable += value != null || changesCost ? 1 : 0;
        unreadable += value == null && cell.numeral() != null ? 1 : 0;
        sample = changesCost && !matters ? cell.text() : sample;
        matters |= changesCost;
    }

    /** Whether no further row can change what it is taken for. */
    private boolean isSettled() {
        return matters && seen.size() >= EXAMINED && (term == ListTerm.PACK || anyPercentage);
    }

    /** "CX" does not say how many, "4x6x330ml" says it in two ways, and "1.000" may be a thousand. */
    private static boolean isPack(Cell cell, @Nullable BigDecimal units) {
        return isThousands(cell)
                || (units == null ? PackText.mayBePack(cell.text()) : units.compareTo(BigDecimal.ONE) > 0);
    }

    /** Returns whether it is more than 0. */
    private boolean addPercentage(Cell cell, BigDecimal percent) {
        if (percent.signum() > 0 && !cell.text().contains("%")) {
            boolean small = term == ListTerm.TAX
                    ? percent.compareTo(MOST_TAX_AS_FRACTION) <= 0
                    : percent.compareTo(BigDecimal.ONE) < 0;
            anyFraction |= small;
            anyPercentage |= !small;
        }
        return percent.signum() > 0;
    }

    ListTerm term() {
        return term;
    }

    /** Whether taking it would change a cost. Numbers that mostly cannot be read so are something else. */
    boolean matters() {
        return matters && readable >= unreadable;
    }

    /** Whether it writes 20% as 0.2, as a workbook's percentages become when it is saved without their format. */
    boolean holdsFractions() {
        return anyFraction && !anyPercentage && !saysPercent;
    }

    /** The first value that would change a cost. */
    String sample() {
        return NameList.sample(sample);
    }

    private static boolean isThousands(Cell cell) {
        Numeral number = cell.numeral();
        return number != null && number.ambiguous() && cell.text().endsWith("000");
    }
}
