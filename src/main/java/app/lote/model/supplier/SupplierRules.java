package app.lote.model.supplier;

import app.lote.model.importing.SaveOptions;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a supplier's offers do to the catalog. Each rule is a journalled fact, named after its component.
 *
 * @param maxChange in percent: a price that would move further is held. Null holds none for its size
 * @param skuPattern a {@link SkuPattern} as it is typed; null if the shop writes the codes as the supplier does
 */
public record SupplierRules(
        Match match,
        NewRows newRows,
        StockOwner stock,
        StockLimits limits,
        Missing missing,
        PriceFormula formula,
        @Nullable BigDecimal maxChange,
        Standing standing,
        @Nullable String skuPattern) {
    public static final SupplierRules DEFAULT = new SupplierRules(
            Match.SKU,
            NewRows.SKIP,
            StockOwner.OWN,
            StockLimits.NONE,
            Missing.WITHDRAW,
            PriceFormula.NONE,
            BigDecimal.valueOf(50),
            Standing.ACTIVE,
            null);

    private static final int MOST_PERCENT_AT_ONCE = 30;
    private static final int ALWAYS_AT_ONCE = 5;

    /** What ties a row to a product. */
    public enum Match implements Keyed {
        SKU,
        BARCODE
    }

    /** What becomes of a row that matches nothing. */
    public enum NewRows implements Keyed {
        SKIP,
        ADD
    }

    /** Whose stock the shop sells. */
    public enum StockOwner implements Keyed {
        OWN,
        SUPPLIER,
        /** Its own first, and then the supplier's. */
        BOTH
    }

    /** What becomes of the offers that a list leaves out. */
    public enum Missing implements Keyed {
        KEEP,
        WITHDRAW
    }

    /** Whether its offers count. */
    public enum Standing {
        ACTIVE,
        /** They count as withdrawn. */
        PAUSED,
        /** They do not count at all, and are kept only for as long as the removal can be undone. */
        REMOVED
    }

    public SupplierRules {
        SaveOptions.requireLimit(maxChange);
        skuPattern = skuPattern == null ? null : SkuPattern.parse(skuPattern).text();
    }

    public SkuPattern skus() {
        return skuPattern == null ? SkuPattern.SAME : SkuPattern.parse(skuPattern);
    }

    /** Whether a list that does something drastic to so many of so many offers is more likely faulty than meant. */
    public static boolean isTooManyAtOnce(int affected, int offers) {
        return affected > ALWAYS_AT_ONCE && affected * 100L > (long) offers * MOST_PERCENT_AT_ONCE;
    }

    /** These rules, but with the other's on how a list is taken in. Those alone can move no price and no stock. */
    public SupplierRules takingListsAs(SupplierRules other) {
        return new SupplierRules(
                other.match,
                other.newRows,
                stock,
                limits,
                other.missing,
                formula,
                maxChange,
                standing,
                other.skuPattern);
    }

    public SupplierRules with(Standing other) {
        return new SupplierRules(match, newRows, stock, limits, missing, formula, maxChange, other, skuPattern);
    }

    public SupplierRules with(Match other) {
        return new SupplierRules(other, newRows, stock, limits, missing, formula, maxChange, standing, skuPattern);
    }

    public SupplierRules with(PriceFormula other) {
        return new SupplierRules(match, newRows, stock, limits, missing, other, maxChange, standing, skuPattern);
    }
}
