package app.lote.sheet.survey;

import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.format.Cell;
import app.lote.sheet.row.RowCells;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.Numeral;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/** What the numbers of one column show about their decimal mark. */
final class MarkTally {

    /** A column that mixes both marks counts for one only if the other is rare enough to be a typing mistake. */
    private static final int CLEAR_MAJORITY = 9;

    private long commas;
    private long points;
    private @Nullable String ambiguous;
    private int ambiguousRow;

    void add(Cell cell, int row) {
        Numeral numeral = cell.kind() != Cell.Kind.TEXT || cell.isBlank() || Digits.only(cell.text(), 0)
                ? null
                : RowCells.stockIn(cell);
        if (numeral == null) {
            return;
        }
        if (!numeral.ambiguous()) {
            commas += numeral.mark() == DecimalMark.COMMA ? 1 : 0;
            points += numeral.mark() == DecimalMark.POINT ? 1 : 0;
        } else if (ambiguous == null) {
            ambiguous = cell.text();
            ambiguousRow = row;
        }
    }

    void addAll(MarkTally other) {
        commas += other.commas;
        points += other.points;
    }

    boolean hasVotes() {
        return commas + points > 0;
    }

    @Nullable
    DecimalMark winner() {
        if (commas > points && commas >= points * CLEAR_MAJORITY) {
            return DecimalMark.COMMA;
        }
        return points > commas && points >= commas * CLEAR_MAJORITY ? DecimalMark.POINT : null;
    }

    /** The question to ask if nothing settles the mark; null if no number of the column has two readings. */
    @Nullable
    Message question(String column) {
        return ambiguous == null
                ? null
                : Message.of("sheet.doubt.decimal", ambiguous, Integer.toString(ambiguousRow), column);
    }
}
