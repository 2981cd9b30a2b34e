package app.lote.model.shop;

import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A product's price and stock in Lote, with as much about their origin as the rules of a shop need.
 *
 * @param priceAccepted whether a person has accepted this very price although it moved past a limit
 * @param dependsOnSuppliers whether the product has offers, or has lost its last one
 * @param suppliersStock whether the stock is the offers' sum, and not a person's count
 * @param count a person's count that stands in place of the offers' sum
 * @param ownStock the part of the stock that is the shop's own, where that is sold beside the offers' sum, or was
 */
public record OwnValues(
        @Nullable Value price,
        @Nullable Value stock,
        boolean priceAccepted,
        boolean dependsOnSuppliers,
        boolean suppliersStock,
        @Nullable Value count,
        @Nullable BigDecimal ownStock) {
    public static OwnValues of(ProductState state) {
        Value.Price price = state.price();
        return new OwnValues(
                price,
                state.get(FieldKey.STOCK),
                price != null && price.isSameAs(state.get(FieldKey.ACCEPTED)),
                state.isSupplied() || state.lacksSupplier(),
                state.hasSuppliersStock(),
                state.get(FieldKey.COUNTED) instanceof Value.Quantity ? state.stated(FieldKey.STOCK) : null,
                ownStockOf(state));
    }

    private static @Nullable BigDecimal ownStockOf(ProductState state) {
        boolean leftWithItsOwn = state.derived().stock() == null && state.get(FieldKey.SOLD) != null;
        return leftWithItsOwn ? state.product().stock() : state.derived().own();
    }

    /** As they are once that count is saved. */
    public OwnValues after(Value.Quantity counted) {
        Value.Quantity left = new Value.Quantity(counted.number().max(BigDecimal.ZERO));
        return new OwnValues(price, left, priceAccepted, dependsOnSuppliers, suppliersStock, count, ownStock);
    }

    /** The person's count, if the stock is lower because the offers no longer add up to it. */
    @Nullable
    Value cutCount() {
        return Objects.equals(count, stock) ? null : count;
    }

    /** The value that decides what is sent for that field. */
    public @Nullable Value sourceOf(ShopField field) {
        return field.source() == ShopField.PRICE ? price : stock;
    }

    /** A stock under 1 is sent as 0. */
    public boolean isSoldOut() {
        return stock != null && ShopField.amountOf(stock).compareTo(BigDecimal.ONE) < 0;
    }
}
