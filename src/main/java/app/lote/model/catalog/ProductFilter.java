package app.lote.model.catalog;

import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a search to the products that meet all of its conditions.
 *
 * @param supplier one with an offer for them that is not withdrawn; null for any, or none
 * @param picked null for any
 * @param margin as {@link CostedProduct} has it. Any limit leaves out the products with none, as one on the cost does
 */
public record ProductFilter(
        @Nullable String category,
        @Nullable SupplierRef supplier,
        Set<State> states,
        @Nullable Picked picked,
        NumberRange margin,
        NumberRange cost) {
    public static final ProductFilter NONE =
            new ProductFilter(null, null, Set.of(), null, NumberRange.ANY, NumberRange.ANY);

    /** Some products by their SKUs, and what the user knows them as. */
    public record Picked(Set<String> skus, Message label) {}

    public enum State implements Keyed {
        /** With a price, or a running sale price, under the full cost of the best offer. */
        BELOW_COST,
        /** Not sold out. */
        ON_SALE,
        /** With a stock of zero or less. A product whose stock is not counted is never sold out. */
        SOLD_OUT,
        /** With a running sale price. */
        DISCOUNTED,
        LOCKED,
        /** With a price that a person has chosen over the rules', or kept by dismissing theirs. */
        CHOSEN,
        /** With a change that waits for the user, in the catalog or on its way to a shop. */
        HELD,
        /** It has had a supplier, and none lists it now. */
        NO_SUPPLIER,
        /** No offer gives it a cost, so it has no margin. */
        NO_COST
    }

    public ProductFilter withCategory(@Nullable String other) {
        return new ProductFilter(other, supplier, states, picked, margin, cost);
    }

    public ProductFilter withSupplier(@Nullable SupplierRef other) {
        return new ProductFilter(category, other, states, picked, margin, cost);
    }

    public ProductFilter withStates(Set<State> others) {
        return new ProductFilter(category, supplier, others, picked, margin, cost);
    }

    public ProductFilter withSkus(Set<String> skus) {
        return withSkus(skus, Message.of("product.filter.picked", skus.size()));
    }

    /** The label stands on the filter's button under Products. */
    public ProductFilter withSkus(Set<String> skus, Message label) {
        return new ProductFilter(category, supplier, states, new Picked(skus, label), margin, cost);
    }

    public ProductFilter withAnySku() {
        return new ProductFilter(category, supplier, states, null, margin, cost);
    }

    public ProductFilter withRanges(NumberRange otherMargin, NumberRange otherCost) {
        return new ProductFilter(category, supplier, states, picked, otherMargin, otherCost);
    }

    public ProductFilter withMargin(NumberRange other) {
        return withRanges(other, cost);
    }
}
