package app.lote.model.sheet;

/**
 * What one pass over a whole file found, before any row is saved.
 *
 * @param total the rows under the header that are not blank
 */
public record Survey(Layout layout, int total) {}
