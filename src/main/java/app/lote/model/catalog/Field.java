package app.lote.model.catalog;

import app.lote.support.Keyed;
import app.lote.text.Message;

/** What a column of a sheet can feed. */
public enum Field implements Keyed {
    SKU,
    NAME,
    PRICE,
    CURRENCY,
    STOCK,
    CATEGORY,
    BARCODE,
    BRAND,
    DESCRIPTION;

    public Message label() {
        return Message.of("core.field." + key());
    }
}
