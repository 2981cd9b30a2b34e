package app.lote.model.catalog;

import app.lote.support.Keyed;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a search to the products that meet all of its conditions.
 *
 * @param supplier one with an offer for them that is not withdrawn; null for any, or none
 * @param skus null for any
 */
public record ProductFilter(
        @Nullable String category,
        @Nullable SupplierRef supplier,
        Set<State> states,
        @Nullable Set<String> skus) {
    public static final ProductFilter NONE = new ProductFilter(null, null, Set.of(), null);

    public enum State implements Keyed {
        /** With a stock of zero or less. A product whose stock is not counted is never sold out. */
        SOLD_OUT,
        LOCKED,
        /** With a change that waits for the user, in the catalog or on its way to a shop. */
        HELD,
        /** With a price, or a running sale price, under the full cost of the best offer. */
        BELOW_COST,
        /** Not sold out. */
        ON_SALE,
        /** It has had a supplier, and none lists it now. */
        NO_SUPPLIER
    }

    public ProductFilter withCategory(@Nullable String other) {
        return new ProductFilter(other, supplier, states, skus);
    }

    public ProductFilter withSupplier(@Nullable SupplierRef other) {
        return new ProductFilter(category, other, states, skus);
    }

    public ProductFilter withStates(Set<State> others) {
        return new ProductFilter(category, supplier, others, skus);
    }

    public ProductFilter withSkus(Set<String> others) {
        return new ProductFilter(category, supplier, states, others);
    }
}
