package app.lote.model.importing;

import app.lote.model.supplier.SupplierRef;
import org.jspecify.annotations.Nullable;

/**
 * Whose list an import's file is, and where it comes from.
 *
 * @param supplier null for a file of selling prices
 * @param refusesSuppliers whether it is to fail if its headers fit a supplier, since nobody has said that it is none's
 * @param link what its link is kept under, if it has to be downloaded
 * @param publishes whether the supplier's shop gets the result
 * @param unchanged whether its link gave what it had given last time, so that there was nothing to do
 * @param taxColumn in place of the supplier's, which it becomes once the list is saved; empty for none
 */
public record ListSource(
        @Nullable SupplierRef supplier,
        boolean refusesSuppliers,
        @Nullable String link,
        boolean publishes,
        boolean unchanged,
        @Nullable String taxColumn) {
    public static final ListSource PLAIN = new ListSource(null, false, null, false, false, null);

    /** For an import that takes up a file which is already here, with the user at hand. */
    public ListSource alreadyHere() {
        return new ListSource(supplier, refusesSuppliers, null, false, false, taxColumn);
    }

    public ListSource from(String linkKey) {
        return new ListSource(supplier, refusesSuppliers, linkKey, publishes, false, taxColumn);
    }

    public ListSource asUnchanged() {
        return new ListSource(supplier, refusesSuppliers, link, publishes, true, taxColumn);
    }
}
