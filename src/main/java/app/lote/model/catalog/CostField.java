package app.lote.model.catalog;

import app.lote.text.Message;

/** What Lote works out about a product, beside its {@link Field}s. {@link CostedProduct} explains each. */
public enum CostField implements SortKey {
    COST,
    MARGIN,
    SUPPLIER,
    SALE_PRICE;

    @Override
    public Message label() {
        return Message.of("product.column." + key());
    }
}
