package app.lote.model.shop;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;

/** One field of the product with that number. */
public record ProductField(int product, ShopField field) {
    public static ProductField of(long entity, FieldKey key) {
        return new ProductField(Entity.number(entity), ShopField.of(key));
    }
}
