package app.lote.model.shop;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.change.Derived;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.StockStatus;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Comparator;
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
        Subject product,
        @Nullable Value before,
        Value after,
        @Nullable Message whyHeld) {

    /** By the first group that each is in, and then the biggest moves first. */
    public static final Comparator<ReviewRow> ODD_ONES_FIRST = Comparator.comparing(ReviewGroup::firstOf)
            .thenComparing(ReviewRow::field)
            .thenComparingDouble(row -> -Math.abs(requireNonNullElse(row.percent(), Double.MAX_VALUE)))
            .thenComparing(row -> row.product.sku);

    /**
     * The product that a row is about.
     *
     * @param supplier that of its best offer; null if it has none
     * @param price Lote's
     */
    public record Subject(
            String sku, @Nullable String name, @Nullable String supplier, Value.@Nullable Price price, Derived offers) {
        /** In lower case and without accents. */
        public String searchText() {
            return ProductMatcher.plain(
                    sku + " " + requireNonNullElse(name, "") + " " + requireNonNullElse(supplier, ""));
        }
    }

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

    /** In percent, at the new price or, beside a stock, at Lote's. Null without a cost. */
    public @Nullable BigDecimal margin() {
        return product.offers.marginAt(after instanceof Value.Price price ? price : product.price);
    }

    public boolean isBelowCost() {
        return product.offers.losesAt(after);
    }

    /** Whether it is sent only if a person picks it. A rise that stays under cost is not, since the present price loses more. */
    public boolean isRisky() {
        return isHeld() || (isBelowCost() && (before == null || isFall()));
    }

    boolean isFall() {
        return after instanceof Value.Price to
                && before instanceof Value.Price from
                && to.amount().compareTo(from.amount()) < 0;
    }

    /** Whether it is a stock, or a mark, that lets customers buy. */
    static boolean isInStock(@Nullable Value value) {
        return value instanceof Value.Quantity stock
                ? stock.number().signum() > 0
                : ShopValues.statusOf(value) == StockStatus.IN_STOCK;
    }
}
