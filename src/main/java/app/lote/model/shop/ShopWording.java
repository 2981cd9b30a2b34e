package app.lote.model.shop;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shop's values as a person reads them. */
public final class ShopWording {
    private ShopWording() {}

    /** Why the shop keeps no such value for this item; empty if it does. */
    public static Optional<Message> whyNotKept(ShopField field, ShopItem item) {
        if (field == ShopField.PRICE) {
            return item.takesPrice()
                    ? Optional.empty()
                    : Optional.of(Message.of(
                            item.counting() == ShopItem.Counting.PARTS ? "shop.skip.kit" : "shop.skip.parent"));
        }
        if (field == ShopField.STOCK_STATUS) {
            return item.stock().status() != null ? Optional.empty() : Optional.of(Message.of("shop.skip.no-status"));
        }
        return item.counting() == ShopItem.Counting.OWN
                ? Optional.empty()
                : Optional.of(Message.of("shop.skip.counting." + item.counting().key()));
    }

    public static Message of(@Nullable Value value) {
        if (value == null) {
            return Message.of("shop.no-value");
        }
        if (value instanceof Value.Text status) {
            return Message.of("shop.status." + status.text());
        }
        return value instanceof Value.Price price
                ? price.message()
                : Message.of("core.text", ShopField.amountOf(value));
    }

    /** A publish's change, with a stock status named and worded as a person reads it, and not as it is stored. */
    public static RowChange of(RowChange change, Texts texts) {
        Product before = change.before();
        return new RowChange(
                change.part(),
                change.row(),
                before == null ? null : of(before, texts),
                of(change.after(), texts),
                change.deleted(),
                change.locked());
    }

    private static Product of(Product product, Texts texts) {
        ProductState state = new ProductState(product, true, false);
        FieldKey stored = ShopField.STOCK_STATUS.fieldKey();
        Value status = state.get(stored);
        if (status == null) {
            return product;
        }
        FieldKey shown = FieldKey.extra(texts.get(ShopField.STOCK_STATUS.label()));
        return state.with(List.of(
                        new FieldChange(stored, status, null),
                        new FieldChange(shown, null, new Value.Text(texts.get(of(status))))))
                .product();
    }
}
