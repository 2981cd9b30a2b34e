package app.lote.store.change;

import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.catalog.SkuIndex;
import java.sql.SQLException;
import java.util.Collection;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** One catalog's SKUs in memory, for as long as a job runs. It is filled when first asked. */
final class SkuLookup {
    private final KeyHashTable table = new KeyHashTable();
    private final @Nullable RoaringBitmap wantedHashes;
    private int knownUpTo = -1;

    /** A job that knows its few SKUs beforehand names them, and keeps no others in memory. */
    SkuLookup(@Nullable Collection<String> only) {
        wantedHashes = only == null
                ? null
                : RoaringBitmap.bitmapOf(
                        only.stream().mapToInt(KeyHashTable::hash).toArray());
    }

    /** Takes in the products that it has not met, up to that number. */
    void catchUp(Handle handle, CatalogRow catalog, @Nullable CatalogTable dryRunTable, int lastNumber)
            throws SQLException {
        SkuIndex index = new SkuIndex(handle, catalog);
        if (knownUpTo < 0) {
            index.inAnyOrder(entry -> add(entry.sku(), entry.number()));
            if (dryRunTable != null) {
                dryRunTable.scanCodes(
                        handle,
                        catalog.id(),
                        WorkingCatalog.DRY_RUN_NUMBERS_AFTER,
                        entry -> add(entry.sku(), entry.number()));
            }
        } else if (knownUpTo < lastNumber) {
            index.visitAfter(knownUpTo, entry -> add(entry.sku(), entry.number()));
        }
        knownUpTo = lastNumber;
    }

    void added(String sku, int number) {
        add(sku, number);
        knownUpTo += number == knownUpTo + 1 ? 1 : 0;
    }

    /** The numbers of the products that may have this SKU, in any case. */
    int[] candidates(String sku) {
        return table.candidates(KeyHashTable.hash(sku));
    }

    private boolean add(String sku, int number) {
        int hash = KeyHashTable.hash(sku);
        if (wantedHashes == null || wantedHashes.contains(hash)) {
            table.add(hash, number);
        }
        return true;
    }
}
