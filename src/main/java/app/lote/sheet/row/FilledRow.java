package app.lote.sheet.row;

import app.lote.model.sheet.RowPlace;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import org.jspecify.annotations.Nullable;

/**
 * A row with what it takes from others: merged cells, and its parent's name and price.
 *
 * @param table the index of its table in the layout
 * @param own as it stands in the sheet
 * @param options the text that stood in place of a variant's name, such as "Cor:Azul"
 * @param notProduct the message code of why it is skipped, where the rows around it show that
 */
public record FilledRow(
        int table,
        Columns columns,
        RawRow own,
        RawRow row,
        @Nullable String options,
        @Nullable String notProduct) {

    public RowPlace place() {
        return new RowPlace(columns.table().part(), row.number());
    }

    FilledRow with(int column, Cell cell) {
        return column < 0
                ? this
                : new FilledRow(table, columns, own, MergedCells.with(row, column, cell), options, notProduct);
    }

    FilledRow withOptions(String text) {
        return new FilledRow(table, columns, own, row, text, notProduct);
    }

    FilledRow skipped(String why) {
        return new FilledRow(table, columns, own, row, options, why);
    }
}
