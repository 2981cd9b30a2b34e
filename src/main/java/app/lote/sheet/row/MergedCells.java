package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Merge;
import app.lote.sheet.format.RawRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Gives a row the values of the merged cells that it shares with the rows above. */
public final class MergedCells {

    private MergedCells() {}

    public static RawRow fillIn(RawRow row, Columns columns) {
        RawRow filled = row;
        if (!row.merges().isEmpty()) {
            for (Merge merge : row.merges()) {
                if (merge.firstRow() >= columns.table().rows().body() || merge.firstRow() == row.number()) {
                    filled = fillIn(filled, merge, columns);
                }
            }
        }
        return filled;
    }

    /** Whether the row is a further line of the product above: it shares the code, and has no price or stock of its own. */
    static boolean continuesAbove(RawRow own, RawRow filled, Columns columns) {
        return !own.merges().isEmpty()
                && columns.code(own).isBlank()
                && !columns.code(filled).isBlank()
                && own.at(columns.of(Field.PRICE)).isBlank()
                && own.at(columns.of(Field.STOCK)).isBlank()
                && own.isMergedFromAbove(columns.of(Field.SKU));
    }

    private static RawRow fillIn(RawRow row, Merge merge, Columns columns) {
        int home = homeOf(merge, columns);
        // One product's stock, shown beside several of its rows, must not be added up once for each.
        boolean countedAbove = home == columns.of(Field.STOCK)
                && merge.firstRow() < row.number()
                && row.isMergedFromAbove(columns.of(Field.SKU));
        if (countedAbove || (home == merge.firstColumn() && merge.firstRow() == row.number())) {
            return row;
        }
        return with(with(row, merge.firstColumn(), Cell.BLANK), home, merge.value());
    }

    /** Printed reports often start a value's merge a column left of its header. */
    private static int homeOf(Merge merge, Columns columns) {
        int home = -1;
        for (int column = merge.firstColumn();
                column
                        <= Math.min(
                                merge.lastColumn(),
                                columns.table().map().headers().size());
                column++) {
            if (!columns.header(column).isEmpty()) {
                if (home >= 0) {
                    return merge.firstColumn();
                }
                home = column;
            }
        }
        return home < 0 || columns.table().map().columns().containsValue(merge.firstColumn())
                ? merge.firstColumn()
                : home;
    }

    /** The row with another cell in one column. */
    static RawRow with(RawRow row, int column, Cell cell) {
        List<Cell> cells = new ArrayList<>(row.cells());
        cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), Cell.BLANK));
        cells.set(column, cell);
        return row.withCells(cells);
    }
}
