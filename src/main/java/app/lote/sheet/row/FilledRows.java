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
        Table.Rows start = columns.table().rows();
        if (own.number() < start.body() && (own.number() >= start.header() || !start.readsAbove())) {
            String why = own.number() < start.header() ? "sheet.row.above-header" : "sheet.row.header";
            return new FilledRow(table, columns, own, own, null, why);
        }
        RawRow merged = MergedCells.fillIn(own, columns);
        String why = MergedCells.continuesAbove(own, merged, columns) ? "sheet.row.continued" : null;
        FilledRow row = new FilledRow(table, columns, own, merged, null, why);
        return variants == null || why != null ? row : variants.fillIn(row, rows.peek());
    }

    @Override
    public void close() {
        try (parents) {
            rows.close();
        }
    }
}
