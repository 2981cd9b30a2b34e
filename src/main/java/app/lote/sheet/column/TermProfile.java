package app.lote.sheet.column;

import static java.util.Objects.requireNonNull;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ListTerm;
import app.lote.sheet.format.Cell;
import app.lote.sheet.row.TermValues;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.PackText;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;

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
        boolean settled = matters && seen.size() >= EXAMINED && (term == ListTerm.PACK || anyPercentage);
        if (settled || cell.isBlank() || seen.contains(cell.text())) {
            return;
        }
        String text = cell.text();
        if (seen.size() < EXAMINED) {
            seen.add(text);
        }
        BigDecimal value = term == ListTerm.PACK
                ? TermValues.pack(cell, DecimalMark.POINT)
                : TermValues.percent(term, cell, false);
        boolean changesCost =
                value != null && value.compareTo(term == ListTerm.PACK ? BigDecimal.ONE : BigDecimal.ZERO) > 0;
        if (term == ListTerm.PACK && !changesCost) {
            // "CX" does not say how many, "4x6x330ml" says it in two ways, and "1.000" may be a thousand.
            changesCost = (value == null && PackText.mayBePack(text)) || isThousands(cell);
        } else if (changesCost && !text.contains("%")) {
            boolean small = term == ListTerm.TAX
                    ? requireNonNull(value).compareTo(MOST_TAX_AS_FRACTION) <= 0
                    : requireNonNull(value).compareTo(BigDecimal.ONE) < 0;
            anyFraction |= small;
            anyPercentage |= !small;
        }
        readable += value != null || changesCost ? 1 : 0;
        unreadable += value == null && cell.numeral() != null ? 1 : 0;
        sample = changesCost && !matters ? text : sample;
        matters |= changesCost;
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
