package app.lote.sheet.survey;

import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.FirstRows;
import app.lote.support.Failure;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of one tab, with a look at those to come. A fault ahead waits until the rows before it have been taken. */
final class RowsAhead {

    private final Grid grid;
    private final Deque<RawRow> ahead = new ArrayDeque<>();
    private @Nullable Failure fault;
    private int read;

    RowsAhead(Grid grid) {
        this.grid = grid;
    }

    /** Up to about a hundred rows that are still to be taken: at least two, unless the tab ends sooner. */
    List<RawRow> peek() throws IOException {
        if (ahead.size() < 2 && fault == null) {
            FirstRows more = FirstRows.of(grid);
            ahead.addAll(more.rows());
            read += more.rows().size();
            fault = more.fault();
        }
        if (ahead.isEmpty() && fault != null) {
            throw fault;
        }
        return new ArrayList<>(ahead);
    }

    /** Null after the last. */
    @Nullable
    RawRow next() throws IOException {
        if (!ahead.isEmpty()) {
            return ahead.removeFirst();
        }
        if (fault != null) {
            throw fault;
        }
        read++;
        return grid.nextRow();
    }

    /** Undoes {@link #next}. */
    void putBack(RawRow row) {
        ahead.addFirst(row);
    }

    /** Roughly how many rows are still to come. */
    double rowsLeft() {
        return read / Math.max(Double.MIN_NORMAL, Math.min(1, grid.fractionRead())) - read + ahead.size();
    }

    Set<Integer> hiddenColumns() {
        return grid.hiddenColumns();
    }
}
