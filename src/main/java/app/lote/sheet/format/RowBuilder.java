package app.lote.sheet.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one row, and holds every format to the same limits. */
public final class RowBuilder {
    private final long number;
    private final List<Cell> cells = new ArrayList<>();
    private int length;

    public RowBuilder(long number) {
        this.number = number;
    }

    public void put(long column, Cell cell) {
        if (cell.isBlank()) {
            return;
        }
        length += cell.text().length();
        SheetLimit.ROWS.check(number);
        SheetLimit.COLUMNS.check(column + 1, number);
        SheetLimit.CELL_LENGTH.check(cell.text().length(), number);
        SheetLimit.ROW_LENGTH.check(length, number);
        if (column < cells.size()) {
            cells.set((int) column, cell);
        } else {
            widen((int) column);
            cells.add(cell);
        }
    }

    /** In separated text, the blank cells at the end of the header are columns too. */
    public void widen(int width) {
        while (cells.size() < Math.min(width, SheetLimit.COLUMNS.most())) {
            cells.add(Cell.BLANK);
        }
    }

    /** Null if the row is blank. */
    public @Nullable RawRow build() {
        return length == 0 ? null : new RawRow((int) number, cells);
    }
}
