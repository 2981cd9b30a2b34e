package app.lote.model.shop;

import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A product's price and stock in Lote, with as much about their origin as the rules of a shop need.
 *
 * @param priceAccepted whether a person has accepted this very price although it moved past a limit
 * @param supplied whether the product has offers
 * @param suppliersStock whether the stock is the offers' sum, and not a person's count
 * @param cost the full cost of its best offer
 */
public record OwnValues(
        @Nullable Value price,
        @Nullable Value stock,
        boolean priceAccepted,
        boolean supplied,
        boolean suppliersStock,
        @Nullable BigDecimal cost) {
    public static OwnValues of(ProductState state) {
        return new OwnValues(state.price(), state.get(ShopField.STOCK.fieldKey()), false, false, false, null);
    }

    /** The value that decides what is sent for that field. */
    public @Nullable Value sourceOf(ShopField field) {
        return field.source() == ShopField.PRICE ? price : stock;
    }

    /** A stock under 1 is sent as 0. */
    public boolean isSoldOut() {
        return stock != null && ShopField.amountOf(stock).compareTo(BigDecimal.ONE) < 0;
    }

    /** Also true of a product whose stock is 0 because it has lost its last offer. */
    public boolean dependsOnSuppliers() {
        return supplied || suppliersStock;
    }
}
