package app.lote.model.sheet;

import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The start of a file as Lote would read it, for the user to confirm or correct.
 *
 * @param layout provisional: the rest of the file may show another encoding or decimal mark, or more tables
 * @param tabs the visible tabs of a workbook; none for separated text
 * @param rows the first rows of each table
 * @param example how a number that has two readings is read, if there is one
 * @param doubts what the user has to settle; with none, the import can start
 */
public record Preview(
        Layout layout,
        List<Tab> tabs,
        List<Row> rows,
        @Nullable Message example,
        Totals totals,
        List<Doubt> doubts) {

    public record Tab(String name, boolean holdsProducts) {}

    /**
     * One row under a header.
     *
     * @param table its index in {@link Layout#tables}
     * @param cells at least one for each header, with what the row inherits
     * @param faults what is wrong with a cell, by its index
     */
    public record Row(int table, List<String> cells, SheetRow read, Map<Integer, Message> faults) {}

    /**
     * What the file holds. Unless {@code exact}, each is an estimate from its first rows.
     *
     * @param rows those that are not blank
     * @param products the different codes among the rows that are neither rejected nor skipped
     * @param repeated the codes that stand on more than one row
     */
    public record Totals(int rows, int products, int repeated, int rejected, int skipped, boolean exact) {}

    public List<Row> rowsOf(int table) {
        return rows.stream().filter(row -> row.table() == table).toList();
    }
}
