package app.lote.model.shop;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.FieldChange;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.Sale;
import app.lote.text.Message;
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
 * @param sales those that a publish's price ends, or that an undo's brings back
 */
public record FieldWrite(
        ShopField field,
        ItemRef item,
        @Nullable Value before,
        @Nullable Value after,
        int decimals,
        Agreement former,
        Agreement onArrival,
        List<Sale> sales) {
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

    /** Whether the shop shows what it did before, or a stock that sales explain better without this write than with it. */
    public boolean seemsMissing(@Nullable Value shown) {
        if (shown instanceof Value.Quantity count
                && before instanceof Value.Quantity from
                && after instanceof Value.Quantity to) {
            return count.number()
                            .subtract(from.number())
                            .abs()
                            .compareTo(count.number().subtract(to.number()).abs())
                    < 0;
        }
        return arrivalIf(shown) == Arrival.NOT_ARRIVED;
    }

    /** For a shop that stored another value than was sent. That one becomes the agreed value, so the next publish tries again. */
    public FieldWrite alteredTo(Value shown) {
        return new FieldWrite(field, item, before, shown, decimals, former, onArrival.renewed(shown), sales);
    }

    /** The number that is sent; null to clear the price. */
    public @Nullable BigDecimal amount() {
        BigDecimal amount = after == null ? null : ShopField.amountOf(after);
        return amount == null ? null : amount.setScale(Math.max(decimals, amount.scale()));
    }

    public List<Sale> salesToRestore() {
        return sales.stream().filter(sale -> !sale.isEndedBy(amount())).toList();
    }

    public FieldChange change() {
        return new FieldChange(field.fieldKey(), before, after);
    }

    /** Such as "Price 10.00 → 12.00 (+20%)". */
    Message message() {
        PriceMove move = priceMove();
        return Message.of(
                "shop.change",
                field.label(),
                move != null ? move.message() : Message.of("shop.move", ShopWording.of(before), ShopWording.of(after)));
    }

    @Nullable
    PriceMove priceMove() {
        return before instanceof Value.Price from && after instanceof Value.Price to
                ? new PriceMove(from.amount(), to.amount())
                : null;
    }

    /** Keeps this write from being repeated. Lote's stock is withheld too where the count that was sent left sales out of it. */
    public Agreement withheldIn(Agreement agreement, Agreement.Cause cause) {
        Agreement next = after == null ? agreement : agreement.withholding(after, cause);
        return onArrival.value() instanceof Value.Quantity stock ? next.withholding(stock, cause) : next;
    }

    public static boolean onlyStock(List<FieldWrite> writes) {
        return writes.stream().allMatch(write -> write.field == ShopField.STOCK);
    }
}
