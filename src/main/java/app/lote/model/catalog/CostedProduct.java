package app.lote.model.catalog;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A product with what it costs and earns. Whatever does not apply is null.
 *
 * @param cost the full cost of its best offer, with no VAT
 * @param margin in percent of what a buyer pays, net of VAT: that is the sale price while a lower one runs
 * @param supplier the name of the best offer's, unless no supplier lists the product any more
 * @param salePrice the lowest that was running or scheduled in any of its shops when they were last read
 * @param belowCost whether its margin is under 0, or it has a cost and is given away
 */
public record CostedProduct(
        Product product,
        boolean locked,
        @Nullable BigDecimal cost,
        @Nullable String costCurrency,
        @Nullable BigDecimal margin,
        @Nullable String supplier,
        @Nullable BigDecimal salePrice,
        boolean belowCost) {
    private static final int COST_DECIMALS = 4;

    public String sku() {
        return product.sku();
    }

    /** Whether a buyer pays the sale price, and not the price. */
    public boolean isDiscounted() {
        return salePrice != null && product.price() != null && salePrice.compareTo(product.price()) < 0;
    }

    /** A {@link BigDecimal} or a {@link String}. */
    public @Nullable Object get(SortKey key) {
        if (key instanceof Field field) {
            return product.get(field);
        }
        return switch ((CostField) key) {
            case COST ->
                cost == null
                        ? null
                        : cost.setScale(COST_DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
            case MARGIN -> margin;
            case SUPPLIER -> supplier;
            case SALE_PRICE -> salePrice;
        };
    }
}
