package app.lote.model.shop;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * One value that a dry run would send, or would hold.
 *
 * @param key names the row when it is ticked
 * @param before what the shop has; null for no value
 * @param whyHeld null unless it is held
 */
public record ReviewRow(
        ProductField key,
        String sku,
        @Nullable String name,
        @Nullable Value before,
        Value after,
        @Nullable Message whyHeld) {
    public ShopField field() {
        return key.field();
    }

    public boolean isHeld() {
        return whyHeld != null;
    }

    /** Signed. Null unless there was a number above zero before. */
    public @Nullable Double percent() {
        return before == null
                        || before instanceof Value.Text
                        || ShopField.amountOf(before).signum() <= 0
                ? null
                : new PriceMove(ShopField.amountOf(before), ShopField.amountOf(after)).percent();
    }
}
