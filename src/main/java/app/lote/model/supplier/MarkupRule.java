package app.lote.model.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductMatcher;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A markup for the products that meet all of its conditions. Null is no condition.
 *
 * @param costFrom the lowest full cost that fits, in the catalog's currency; {@code costBelow} is the first that does not
 */
public record MarkupRule(
        BigDecimal percent,
        @Nullable String category,
        @Nullable String brand,
        @Nullable BigDecimal costFrom,
        @Nullable BigDecimal costBelow) {

    public MarkupRule {
        PriceFormula.requireWithin("markup", percent, PriceFormula.MOST_PERCENT);
        if (costFrom != null && costBelow != null && costFrom.compareTo(costBelow) >= 0) {
            throw Failure.of(Reason.INVALID, "supplier.bad-range", costFrom, costBelow);
        }
    }

    /** Texts are compared without regard to case and accents. */
    boolean fits(Product product, BigDecimal cost) {
        return same(category, product.category())
                && same(brand, product.brand())
                && (costFrom == null || cost.compareTo(costFrom) >= 0)
                && (costBelow == null || cost.compareTo(costBelow) < 0);
    }

    private static boolean same(@Nullable String wanted, @Nullable String found) {
        return wanted == null || (found != null && ProductMatcher.plain(found).equals(ProductMatcher.plain(wanted)));
    }
}
