package app.lote.store.shop;

import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.ProductField;
import org.jspecify.annotations.Nullable;

/**
 * A change that is or was held for a shop.
 *
 * @param replaced what the shop showed
 */
public record ShopHold(
        HeldChange change, Problem why, @Nullable Value replaced) {
    public ProductField key() {
        return ProductField.of(change.entity(), change.field());
    }

    /** The publish that held it. */
    public long job() {
        return change.id() >> Integer.SIZE;
    }
}
