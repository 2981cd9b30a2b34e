package app.lote.model.supplier;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said about whose list a file is.
 *
 * @param taxColumn in place of the supplier's; empty for none
 */
public record SupplierChoice(
        @Nullable Supplier supplier,
        boolean stated,
        @Nullable String taxColumn) {
    /** If its headers fit a supplier, the watched folder and the API import it so, and any other door refuses it. */
    public static final SupplierChoice UNSTATED = new SupplierChoice(null, false, null);

    /** It holds selling prices, whatever its headers are. */
    public static final SupplierChoice NONE = new SupplierChoice(null, true, null);

    public static SupplierChoice of(Supplier supplier) {
        return new SupplierChoice(supplier, true, null);
    }
}
