package app.lote.model.sheet;

import app.lote.support.Keyed;

/** What it means when a product code stands on several rows. */
public enum Repeats implements Keyed {
    /** Each field comes from the last row that gives it. */
    LAST,
    /** Each field comes from the first row that gives it. */
    FIRST,
    /** As {@link #FIRST}, but the stock is that of all the rows together. */
    SUM
}
