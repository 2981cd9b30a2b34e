package app.lote.store.shop;

import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.ShopField;
import org.jspecify.annotations.Nullable;

/**
 * A change that is or was held for a shop.
 *
 * @param replaced what the shop showed
 */
public record ShopHold(
        HeldChange change, Problem why, @Nullable Value replaced) {
    public int slot() {
        return ShopField.slotOf(change.entity(), change.field());
    }

    /** The publish that held it. */
    public long job() {
        return change.id() >> Integer.SIZE;
    }
}
