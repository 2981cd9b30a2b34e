package app.lote.sheet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one row, and holds every format to the same limits. */
final class RowBuilder {
    private final long number;
    private final List<Cell> cells = new ArrayList<>();
    private int length;

    RowBuilder(long number) {
        this.number = number;
    }

    void put(long column, Cell cell) {
        if (cell.isBlank()) {
            return;
        }
        length += cell.text().length();
        Limit.ROWS.check(number);
        Limit.COLUMNS.check(column + 1, number);
        Limit.CELL_LENGTH.check(cell.text().length(), number);
        Limit.ROW_LENGTH.check(length, number);
        if (column < cells.size()) {
            cells.set((int) column, cell);
        } else {
            widen((int) column);
            cells.add(cell);
        }
    }

    /** In separated text, the blank cells at the end of the header are columns too. */
    void widen(int width) {
        while (cells.size() < Math.min(width, Limit.COLUMNS.most())) {
            cells.add(Cell.BLANK);
        }
    }

    /** Null if the row is blank. */
    @Nullable
    RawRow build() {
        return length == 0 ? null : new RawRow((int) number, cells);
    }
}
