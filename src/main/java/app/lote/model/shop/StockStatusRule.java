package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.StockStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Marks a supplied product that its shop does not count as out of stock at 0, and in stock again only if the mark is Lote's.
 *
 * <p>The agreed value says whose mark it is. "Out of stock" is agreed only while Lote's mark stands. Any other value means
 * that the owner has taken Lote's mark off, which stands until the next list, as a count raised in the shop would. No value
 * means that Lote has not marked the item.
 */
public final class StockStatusRule {
    private static final Value IN_STOCK = ShopValues.of(StockStatus.IN_STOCK);
    private static final Value OUT_OF_STOCK = ShopValues.of(StockStatus.OUT_OF_STOCK);

    private StockStatusRule() {}

    /** An item on backorder is left alone, since its owner sells it without stock on purpose. */
    static Decision decide(Comparison values) {
        Value theirs = values.theirs();
        Agreement agreement = afterReading(values.agreement(), values.item());
        boolean soldOut = values.own().isSoldOut();
        if (!soldOut && isMarkedByLote(agreement)) {
            return PublishRule.sendUnlessWithheld(values, write(values, IN_STOCK, agreement, Agreement.NEVER));
        }
        if (soldOut
                && values.own().dependsOnSuppliers()
                && IN_STOCK.equals(theirs)
                && (agreement.value() == null || values.isRestock())) {
            return PublishRule.sendUnlessWithheld(
                    values, write(values, OUT_OF_STOCK, agreement, Agreement.on(OUT_OF_STOCK)));
        }
        Agreement next = soldOut ? agreement : Agreement.NEVER;
        return next.equals(values.agreement()) ? Decision.NOTHING : new Decision.Agree(next);
    }

    /** Notes that Lote's mark is gone, if the item no longer shows it. */
    static Agreement afterReading(Agreement agreement, ShopItem item) {
        StockStatus status = item.stock().status();
        if (!isMarkedByLote(agreement) || status == StockStatus.OUT_OF_STOCK) {
            return agreement;
        }
        return status == null ? Agreement.NEVER : agreement.renewed(ShopValues.of(status));
    }

    public static boolean isMarkedByLote(Agreement agreement) {
        return OUT_OF_STOCK.equals(agreement.value());
    }

    /** What the next publish would send, if the item is in stock unless Lote has marked it. Null for nothing. */
    public static @Nullable Value expectedWrite(OwnValues own, Agreement agreement, boolean restock) {
        if (own.isSoldOut()) {
            return own.dependsOnSuppliers()
                            && (agreement.value() == null || (restock && IN_STOCK.equals(agreement.value())))
                    ? OUT_OF_STOCK
                    : null;
        }
        return isMarkedByLote(agreement) ? IN_STOCK : null;
    }

    private static FieldWrite write(Comparison values, Value status, Agreement former, Agreement onArrival) {
        return new FieldWrite(
                values.field(), values.item().ref(), values.theirs(), status, 0, former, onArrival, List.of());
    }
}
