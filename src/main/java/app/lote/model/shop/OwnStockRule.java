package app.lote.model.shop;

import app.lote.model.change.Value;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a pull or a publish learns about a product that sells its own stock before its suppliers'. Both sides keep their
 * change: whatever the shop's count has moved by since they last agreed is added to Lote's.
 */
public final class OwnStockRule {
    private OwnStockRule() {}

    /**
     * What follows from the shop's count.
     *
     * @param count Lote's whole stock after the shop's sales or additions, as a person would state it; null if it stays
     */
    public record Result(Value.@Nullable Quantity count, Agreement agreement) {}

    /** Null unless the rule applies. */
    public static @Nullable Result apply(Comparison values) {
        BigDecimal own = values.own().ownStock();
        Agreement before = values.agreement();
        if (own == null
                || values.field() != ShopField.STOCK
                || ShopWording.whyNotKept(ShopField.STOCK, values.item()).isPresent()
                || !(values.ours() instanceof Value.Quantity ours)
                || !(values.theirs() instanceof Value.Quantity theirs)
                || !(before.value() instanceof Value.Quantity agreed)) {
            return null;
        }
        BigDecimal shown = theirs.number().max(BigDecimal.ZERO); // under 0 are backorders, which were never on a shelf
        BigDecimal moved = shown.subtract(agreed.number().max(BigDecimal.ZERO));
        if (moved.signum() == 0) {
            return new Result(null, before);
        }
        Agreement agreement = before.renewed(new Value.Quantity(shown));
        if (moved.signum() > 0 && mayBeFromLote(values)) {
            return new Result(null, values.oursIs(theirs) ? agreement : before);
        }
        // A new list has already allowed for what was sold out of the supplier's stock.
        BigDecimal change = values.isRestock() || !values.own().suppliersStock() ? moved.max(own.negate()) : moved;
        return new Result(
                change.signum() == 0 ? null : new Value.Quantity(ours.number().add(change)), agreement);
    }

    /** A rise that Lote has too, or that it may have sent, would otherwise count twice. */
    private static boolean mayBeFromLote(Comparison values) {
        return values.oursIs(values.theirs())
                || values.agreement().withheld().stream().anyMatch(held -> held.cause() == Agreement.Cause.LOST_REPLY);
    }
}
