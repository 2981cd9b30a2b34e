package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.StockStatus;
import app.lote.model.shop.remote.WriteResult;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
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
}
