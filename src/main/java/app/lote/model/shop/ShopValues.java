package app.lote.model.shop;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Derived;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.StockStatus;
import app.lote.model.shop.remote.WriteResult;
import app.lote.support.Keyed;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prices and stocks as a shop keeps them, and when two of them count as the same. */
public final class ShopValues {
    private ShopValues() {}

    /** What the shop shows, with its currency. */
    public static @Nullable Value shown(ShopField field, ShopItem item, String currency) {
        return switch (field) {
            case PRICE -> of(field, item.price(), currency);
            case STOCK -> of(field, item.stock().count(), currency);
            case STOCK_STATUS ->
                item.stock().status() == null ? null : of(item.stock().status());
        };
    }

    /** What the shop shows after a write. */
    public static @Nullable Value shown(ShopField field, WriteResult result, String currency) {
        return switch (field) {
            case PRICE -> of(field, result.price(), currency);
            case STOCK -> of(field, result.stock(), currency);
            case STOCK_STATUS -> result.status() == null ? null : of(result.status());
        };
    }

    public static Value of(StockStatus status) {
        return new Value.Text(status.key());
    }

    /** Null for a value of any other field. */
    public static @Nullable StockStatus statusOf(@Nullable Value value) {
        return value instanceof Value.Text text
                ? Keyed.find(StockStatus.class, text.text()).orElseThrow()
                : null;
    }

    public static @Nullable Value of(ShopField field, @Nullable BigDecimal amount, String currency) {
        if (amount == null) {
            return null;
        }
        return field == ShopField.PRICE ? new Value.Price(amount, currency) : new Value.Quantity(amount);
    }

    /** A price half up to the shop's decimals, and a stock down to a whole number of at least 0. */
    public static Value rounded(Value value, int decimals) {
        if (value instanceof Value.Text) {
            return value;
        }
        BigDecimal amount = ShopField.amountOf(value);
        return value instanceof Value.Price price
                ? new Value.Price(amount.setScale(decimals, RoundingMode.HALF_UP), price.currency())
                : new Value.Quantity(amount.setScale(0, RoundingMode.FLOOR).max(BigDecimal.ZERO));
    }

    /** A price that names no currency is in whichever the other names. */
    public static boolean same(@Nullable Value one, @Nullable Value other) {
        if (one instanceof Value.Price price && other instanceof Value.Price second) {
            return price.amount().compareTo(second.amount()) == 0 && price.isComparableWith(second);
        }
        return Objects.equals(one, other);
    }

    /** Whether Lote's value equals the other, as it is or rounded. A negative stock that was pulled matches only as it is. */
    public static boolean matches(Value ours, @Nullable Value other, int decimals) {
        return same(ours, other) || same(rounded(ours, decimals), other);
    }

    public static boolean isBelowCost(Value.Price price, Derived offers) {
        Value.Price cost = offers.breakEven();
        return cost != null && cost.isComparableWith(price) && price.amount().compareTo(cost.amount()) < 0;
    }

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

    public static Message worded(@Nullable Value value) {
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
    public static RowChange worded(RowChange change, Texts texts) {
        Product before = change.before();
        return new RowChange(
                change.part(),
                change.row(),
                before == null ? null : worded(before, texts),
                worded(change.after(), texts),
                change.deleted(),
                change.locked());
    }

    private static Product worded(Product product, Texts texts) {
        ProductState state = new ProductState(product, true, false);
        FieldKey stored = ShopField.STOCK_STATUS.fieldKey();
        Value status = state.get(stored);
        if (status == null) {
            return product;
        }
        FieldKey shown = FieldKey.extra(texts.get(ShopField.STOCK_STATUS.label()));
        return state.with(List.of(
                        new FieldChange(stored, status, null),
                        new FieldChange(shown, null, new Value.Text(texts.get(worded(status))))))
                .product();
    }
}
