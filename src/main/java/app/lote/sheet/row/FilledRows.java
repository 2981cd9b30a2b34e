package app.lote.sheet.row;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The rows of a file before they are checked, each with what it takes from the rows above. */
public final class FilledRows implements AutoCloseable {

    private final Layout layout;
    private final TableRows rows;
    private final TextIndex parents = new TextIndex();
    private @Nullable Columns columns;
    private @Nullable VariantFiller variants;
    private int table = -1;

    public FilledRows(Path file, Layout layout, ReadHeartbeat heartbeat, ReadBudget budget) {
        this.layout = layout;
        rows = new TableRows(file, layout, heartbeat, budget);
    }

    /** Null after the last. */
    public @Nullable FilledRow next() {
        RawRow own = rows.next();
        if (own == null) {
            return null;
        }
        if (columns == null || rows.table() != table) {
            table = rows.table();
            columns = new Columns(layout.tables().get(table), layout.separator());
            variants = VariantFiller.of(columns, parents);
        }
        String misplaced = rows.isUnread() ? NonProductRows.NOT_READ : whyNotRead(own.number(), columns.table());
        if (misplaced != null) {
            return new FilledRow(table, columns, own, own, null, misplaced);
        }
        RawRow merged = MergedCells.fillIn(own, columns);
        String why = MergedCells.continuesAbove(own, merged, columns) ? "sheet.row.continued" : null;
        FilledRow row = new FilledRow(table, columns, own, merged, null, why);
        return variants == null || why != null ? row : variants.fillIn(row, rows.peek());
    }

    /** Null if the row is in the body of a table that is read. */
    private @Nullable String whyNotRead(int row, Table current) {
        Table.Rows start = current.rows();
        if (row < start.header()) {
            return start.readsAbove() ? null : "sheet.row.above-header";
        }
        if (row < start.body()) {
            return start.header() == 0 ? "sheet.row.total" : "sheet.row.header";
        }
        boolean leftOut = current.map().code().isEmpty()
                && !layout.tables().get(0).map().code().isEmpty();
        return leftOut ? "sheet.row.table-without-codes" : null;
    }

    @Override
    public void close() {
        try (parents) {
            rows.close();
        }
    }
}
