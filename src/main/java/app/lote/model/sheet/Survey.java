package app.lote.model.sheet;

/**
 * What one pass over a whole file found, before any row is saved.
 *
 * @param total the rows that a reader gives with this layout
 */
public record Survey(Layout layout, int total, RowSample sample) {}
