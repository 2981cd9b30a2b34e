package app.lote.store.catalog;

import app.lote.model.change.Entity;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Where a catalog's products or a supplier's offers are stored, or where a dry run keeps them as it would have saved them. */
public sealed interface CatalogTable permits ProductTable, OfferTable {
    /** Takes one product or offer, and says whether it wants more. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(StoredProduct stored) throws SQLException;
    }

    /** The one that holds that catalog. */
    static CatalogTable of(int catalog) {
        return catalog >= Entity.FIRST_OFFERS_CATALOG ? OfferTable.OFFERS : ProductTable.CATALOGS;
    }

    /** Those with these numbers, in their order. */
    static long[] entities(int catalog, RoaringBitmap numbers) {
        return numbers.stream().mapToLong(number -> Entity.of(catalog, number)).toArray();
    }

    /** The table that lies over this one in that dry run. {@link DryRunTables} makes it. */
    CatalogTable inDryRun(long job);

    /** The highest number in that catalog, or 0. */
    int lastNumber(Handle handle, int catalog) throws SQLException;

    default @Nullable StoredProduct find(Handle handle, long entity) throws SQLException {
        List<StoredProduct> found = new ArrayList<>(1);
        visit(handle, new long[] {entity}, found::add);
        return found.isEmpty() ? null : found.get(0);
    }

    /** Visits those of one catalog's entities that the table has. */
    void visit(Handle handle, long[] sortedEntities, Visitor visitor) throws SQLException;

    /** Those whose number is greater than {@code after}, in that order, deleted ones included. */
    void scan(Handle handle, int catalog, int after, Visitor visitor) throws SQLException;

    /** As {@link #scan}, for only their codes. */
    void scanCodes(Handle handle, int catalog, int after, SkuIndex.Visitor visitor) throws SQLException;

    void insert(Handle handle, List<StoredProduct> fresh) throws SQLException;

    void update(Handle handle, List<StoredProduct> changed) throws SQLException;
}
