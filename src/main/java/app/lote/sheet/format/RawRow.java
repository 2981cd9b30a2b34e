package app.lote.sheet.format;

import java.util.List;

/**
 * A row with at least one filled cell.
 *
 * @param number as a spreadsheet program shows it
 */
public record RawRow(int number, List<Cell> cells) {
    /** Blank for a column that the row does not reach, and for no column (-1). */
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
