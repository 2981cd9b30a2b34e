package app.lote.sheet.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one row, and applies the same limits to every format. */
public final class RowBuilder {
    private final long number;
    private final List<Cell> cells = new ArrayList<>();
    private Set<Integer> struck = Set.of();
    private boolean hidden;
    private int length;

    public RowBuilder(long number) {
        this.number = number;
    }

    public void hide(boolean isHidden) {
        hidden = isHidden;
    }

    public void put(long column, Cell cell, boolean struckThrough) {
        put(column, cell);
        if (struckThrough && !cell.isBlank()) {
            struck = struck.isEmpty() ? new HashSet<>() : struck;
            struck.add((int) column);
        }
    }

    public void put(long column, Cell cell) {
        if (cell.isBlank()) {
            return;
        }
        length += cell.text().length();
        SheetLimit.checkRowNumber(number);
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
        return length == 0 ? null : new RawRow((int) number, cells, hidden, struck, List.of());
    }

    /** Null if the row is blank but for what the merges cover. */
    public @Nullable RawRow build(OpenMerges open) {
        List<Merge> merges = length == 0 ? List.of() : open.cover(number, cells);
        if (merges.isEmpty()) {
            return build();
        }
        if (!struck.isEmpty()) {
            struck.removeIf(column -> cells.get(column).isBlank());
        }
        RawRow row = new RawRow((int) number, cells, hidden, struck, merges);
        return row.reach() == 0 ? null : row;
    }
}
