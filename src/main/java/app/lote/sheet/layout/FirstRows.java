package app.lote.sheet.layout;

import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadFailures;
import app.lote.support.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows at the top of a sheet, among which the header is looked for.
 *
 * @param fault what stopped the reading early; the rows before it can still be shown
 */
public record FirstRows(List<RawRow> rows, @Nullable Failure fault) {
    private static final int ROWS = 100;
    private static final int LENGTH = 2_000_000;

    public static FirstRows of(Grid grid) throws IOException {
        List<RawRow> rows = new ArrayList<>();
        long length = 0;
        try {
            while (rows.size() < ROWS && length < LENGTH) {
                RawRow row = grid.nextRow();
                if (row == null) {
                    break;
                }
                rows.add(row);
                length += row.length();
            }
            return new FirstRows(rows, null);
        } catch (Failure fault) {
            if (!ReadFailures.isAboutContent(fault)) {
                throw fault;
            }
            return new FirstRows(rows, fault);
        }
    }
}
