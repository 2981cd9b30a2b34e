package app.lote.model.shop.remote;

import app.lote.support.Keyed;

/** Whether a shop offers an item that it does not count. The keys are stored. */
public enum StockStatus implements Keyed {
    IN_STOCK,
    OUT_OF_STOCK,
    ON_BACKORDER
}
