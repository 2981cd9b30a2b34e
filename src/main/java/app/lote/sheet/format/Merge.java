package app.lote.sheet.format;

/**
 * A range of cells that a sheet shows as one. Its top left cell, the anchor, holds the value; the others are covered.
 * Rows are numbered as in {@link RawRow#number()}, columns from 0, and both ends are included.
 *
 * @param value the anchor's, which may be blank
 */
public record Merge(int firstRow, int lastRow, int firstColumn, int lastColumn, Cell value) {
    /** A cell's place in a merge. */
    public enum Part {
        /** In no merge. */
        NONE,
        ANCHOR,
        /** Covered, in the anchor's column: a name or a price that spans several rows. */
        BELOW,
        /** Covered, in the anchor's row: a title, or a header that spans several columns. */
        RIGHT,
        /** Covered, in neither the anchor's row nor its column. */
        BELOW_RIGHT
    }

    Part partAt(int row, int column) {
        if (row == firstRow) {
            return column == firstColumn ? Part.ANCHOR : Part.RIGHT;
        }
        return column == firstColumn ? Part.BELOW : Part.BELOW_RIGHT;
    }
}
