package app.lote.sheet.format;

/**
 * A range of cells that a sheet shows as one. Its top left cell, the anchor, holds the value; the others are covered.
 * Rows are numbered as in {@link RawRow#number()}, columns from 0, and both ends are included.
 *
 * @param value the anchor's, which may be blank
 */
public record Merge(int firstRow, int lastRow, int firstColumn, int lastColumn, Cell value) {}
