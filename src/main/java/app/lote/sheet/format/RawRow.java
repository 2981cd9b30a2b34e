package app.lote.sheet.format;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row with at least one filled cell.
 *
 * @param number as a spreadsheet program shows it
 * @param cells blank where a merge covers them; a row with nothing else is never given
 * @param hidden by hand, by a filter or in a folded group
 * @param struckColumns those whose filled cell is struck through
 * @param merges those that reach this row, from left to right
 */
public record RawRow(int number, List<Cell> cells, boolean hidden, Set<Integer> struckColumns, List<Merge> merges) {
    public RawRow(int number, List<Cell> cells) {
        this(number, cells, false, Set.of(), List.of());
    }

    /** The same row with other values in the same columns. */
    public RawRow withCells(List<Cell> others) {
        return new RawRow(number, others, hidden, struckColumns, merges);
    }

    /** Whether at least half of its filled cells are struck through: one alone is often just an old price. */
    public boolean struck() {
        return !struckColumns.isEmpty() && struckColumns.size() * 2 >= filled();
    }

    /** The merge that this cell is the anchor of, or is covered by. */
    private @Nullable Merge mergeAt(int column) {
        for (Merge merge : merges) {
            if (column >= merge.firstColumn() && column <= merge.lastColumn()) {
                return merge;
            }
        }
        return null;
    }

    /** Whether the cell lies under the anchor of a merge that began in an earlier row. */
    public boolean isMergedFromAbove(int column) {
        Merge merge = mergeAt(column);
        return merge != null && merge.firstRow() != number && merge.firstColumn() == column;
    }

    /** As {@link #at}, but a covered cell gives the value of its anchor. */
    public Cell mergedAt(int column) {
        Merge merge = mergeAt(column);
        return merge == null ? at(column) : merge.value();
    }

    /** Blank for a covered cell, for a column that the row does not reach, and for no column (-1). */
    public Cell at(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : Cell.BLANK;
    }

    /** The number of cells up to the last filled one. */
    public int reach() {
        int reach = cells.size();
        while (reach > 0 && cells.get(reach - 1).isBlank()) {
            reach--;
        }
        return reach;
    }

    public int filled() {
        int filled = 0;
        for (Cell cell : cells) {
            filled += cell.isBlank() ? 0 : 1;
        }
        return filled;
    }

    public boolean hasNumber() {
        for (Cell cell : cells) {
            if (cell.numeral() != null) {
                return true;
            }
        }
        return false;
    }

    /** Whether a cell ends in a colon, as the labels of a letterhead do. */
    public boolean hasLabel() {
        for (Cell cell : cells) {
            if (cell.text().endsWith(":")) {
                return true;
            }
        }
        return false;
    }

    public int length() {
        int length = 0;
        for (Cell cell : cells) {
            length += cell.text().length();
        }
        return length;
    }

    public List<String> values() {
        return cells.stream().map(Cell::value).toList();
    }
}
