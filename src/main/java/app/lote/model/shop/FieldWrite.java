package app.lote.model.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.ItemRef;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value on its way to a shop.
 *
 * @param before what the shop showed
 * @param after null only where an undo takes away a product's first price
 * @param decimals how many the shop showed it with. WooCommerce keeps a price as text, so an undo writes 22.90, not 22.9
 * @param former what was agreed until then, which an undo brings back
 * @param onArrival what is agreed once it has arrived
 */
public record FieldWrite(
        ShopField field,
        ItemRef item,
        @Nullable Value before,
        @Nullable Value after,
        int decimals,
        Agreement former,
        Agreement onArrival) {
    /** What reading an item back says about a write whose reply never came. */
    public enum Arrival {
        ARRIVED,
        /** The shop shows what it did before, so the write may be sent again. */
        NOT_ARRIVED,
        /** A sale or an edit has moved the value, before the write or after it. Sending it again could undo that. */
        UNKNOWN
    }

    public Arrival arrivalIf(@Nullable Value shown) {
        if (ShopValues.same(shown, after)) {
            return Arrival.ARRIVED;
        }
        return ShopValues.same(shown, before) ? Arrival.NOT_ARRIVED : Arrival.UNKNOWN;
    }

    /** The shop has made another value of it. With that one agreed, the next publish tries again. */
    public FieldWrite alteredTo(Value shown) {
        return new FieldWrite(field, item, before, shown, decimals, former, onArrival.renewed(shown));
    }

    /** The number that is sent; null to clear the price. */
    public @Nullable BigDecimal amount() {
        BigDecimal amount = after == null ? null : ShopField.amountOf(after);
        return amount == null ? null : amount.setScale(Math.max(decimals, amount.scale()));
    }

    public FieldChange change() {
        return new FieldChange(field.fieldKey(), before, after);
    }

    public static boolean onlyStock(List<FieldWrite> writes) {
        return writes.stream().allMatch(write -> write.field == ShopField.STOCK);
    }
}
