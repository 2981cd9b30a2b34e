package app.lote.model.sheet;

import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Where a row stands in its file. In an edit, the row is the product's place in the list.
 *
 * @param part which of the file's tables holds it, from 0
 * @param row the number that a spreadsheet program shows
 */
public record RowPlace(int part, int row) {
    /** For a change that no row has asked for. */
    public static final RowPlace NONE = new RowPlace(0, 0);

    /** Sorts as the rows are read. */
    public long key() {
        return ((long) part << Integer.SIZE) | row;
    }

    public static RowPlace ofKey(long key) {
        return new RowPlace((int) (key >> Integer.SIZE), (int) key);
    }

    /** The row's number, with its tab if the layout reads several, or its page in a PDF. */
    public Message label(@Nullable Layout layout) {
        if (layout != null && layout.format() == SheetFormat.PDF) {
            return PageRow.label(row);
        }
        String tab = layout == null ? null : layout.tabOf(part);
        return tab == null
                ? Message.of("core.text", Integer.toString(row))
                : Message.of("core.row.in-tab", Integer.toString(row), tab);
    }
}
