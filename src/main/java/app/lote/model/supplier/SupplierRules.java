package app.lote.model.supplier;

import app.lote.support.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * What a supplier's rows do to the catalog.
 *
 * @param taxColumn the header or letter of the column with a percentage that is added to the cost
 */
public record SupplierRules(
        Match match,
        NewRows newRows,
        StockOwner stock,
        Missing missing,
        PriceFormula formula,
        @Nullable String taxColumn) {
    public static final SupplierRules DEFAULT =
            new SupplierRules(Match.SKU, NewRows.SKIP, StockOwner.OWN, Missing.KEEP, PriceFormula.NONE, null);

    private static final int MOST_WITHDRAWN_PERCENT = 30;
    private static final int ALWAYS_WITHDRAWN = 5;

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
        SUPPLIER
    }

    /** What becomes of the offers that a list leaves out. */
    public enum Missing implements Keyed {
        KEEP,
        WITHDRAW
    }

    /** Whether a list that leaves out so many of so many offers is more likely cut off than meant. */
    public static boolean looksCutOff(int missing, int offers) {
        return missing > ALWAYS_WITHDRAWN && missing * 100L > (long) offers * MOST_WITHDRAWN_PERCENT;
    }

    /** Null leaves the column as it is, and empty text means none. */
    public SupplierRules withTaxColumn(@Nullable String column) {
        return column == null
                ? this
                : new SupplierRules(match, newRows, stock, missing, formula, column.isBlank() ? null : column);
    }
}
