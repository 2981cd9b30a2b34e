package app.lote.sheet.format;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The merges of one sheet that reach the row being read. Rows must come in order. */
public final class OpenMerges {
    private final NavigableMap<Integer, Merge> byFirstColumn = new TreeMap<>();

    /** Columns count from 0. A range that overlaps an earlier one is ignored, as spreadsheet programs ignore it. */
    public void add(long firstRow, long lastRow, long firstColumn, long lastColumn) {
        int right = (int) Math.min(lastColumn, SheetLimit.COLUMNS.most() - 1);
        int bottom = (int) Math.min(lastRow, SheetLimit.LAST_ROW);
        if (firstRow > bottom || firstColumn > right || (firstRow == bottom && firstColumn == right)) {
            return;
        }
        Map.Entry<Integer, Merge> other = byFirstColumn.floorEntry(right);
        for (; other != null && other.getValue().lastColumn() >= firstColumn; other = byFirstColumn.floorEntry(right)) {
            if (other.getValue().lastRow() >= firstRow) {
                return;
            }
            byFirstColumn.remove(other.getKey());
        }
        byFirstColumn.put((int) firstColumn, new Merge((int) firstRow, bottom, (int) firstColumn, right, Cell.BLANK));
    }

    /** The first column, from this one on, that no merge takes up in that row. */
    public long freeColumn(long row, long from) {
        long column = from;
        while (column < SheetLimit.COLUMNS.most()) {
            Map.Entry<Integer, Merge> at = byFirstColumn.floorEntry((int) column);
            if (at == null || at.getValue().lastRow() < row || at.getValue().lastColumn() < column) {
                break;
            }
            column = at.getValue().lastColumn() + 1L;
        }
        return column;
    }

    /** Notes the values of the row's anchors, blanks its covered cells, and gives the merges that reach it. */
    List<Merge> cover(long row, List<Cell> cells) {
        if (byFirstColumn.isEmpty()) {
            return List.of();
        }
        byFirstColumn.values().removeIf(merge -> merge.lastRow() < row);
        for (Map.Entry<Integer, Merge> entry : byFirstColumn.entrySet()) {
            Merge merge = entry.getValue();
            int from = merge.firstColumn();
            if (merge.firstRow() == row && from < cells.size()) {
                entry.setValue(new Merge(merge.firstRow(), merge.lastRow(), from, merge.lastColumn(), cells.get(from)));
                from++;
            }
            for (int column = from; column <= merge.lastColumn() && column < cells.size(); column++) {
                cells.set(column, Cell.BLANK);
            }
        }
        return List.copyOf(byFirstColumn.values());
    }
}
