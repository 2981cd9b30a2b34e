package app.lote.model.sheet;

/** What an import does with the sheet's own price column. */
public enum PriceUse {
    /** There is no price source: the sheet's price is saved. */
    SHEET,
    /** The sheet's price is saved where the price source does not know the SKU. */
    FALLBACK,
    /** Only the price source counts, and the sheet's price is not read. */
    IGNORED
}
