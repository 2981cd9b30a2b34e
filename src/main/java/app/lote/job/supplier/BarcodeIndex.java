package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.supplier.OfferRule;
import app.lote.store.change.KeyHashTable;
import app.lote.store.change.WorkingCatalog;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A catalog's products by barcode, in memory. */
final class BarcodeIndex {
    private final int catalog;
    private final KeyHashTable table = new KeyHashTable();

    BarcodeIndex(WorkingCatalog products, int catalog) {
        this.catalog = catalog;
        products.scan("barcode", this::add);
    }

    void add(long product, @Nullable String barcode) {
        String key = OfferRule.barcodeKey(barcode);
        int hash = KeyHashTable.hash(key);
        if (!key.isEmpty()
                && Arrays.stream(table.candidates(hash)).noneMatch(number -> number == Entity.number(product))) {
            table.add(hash, Entity.number(product));
        }
    }

    /** The products that may have this barcode. */
    LongStream candidates(@Nullable String barcode) {
        String key = OfferRule.barcodeKey(barcode);
        // A placeholder such as 999 may stand with thousands of products. A few are enough to know that it matches
        // none.
        return key.isEmpty()
                ? LongStream.empty()
                : Arrays.stream(table.candidates(KeyHashTable.hash(key)))
                        .limit(50)
                        .mapToLong(number -> Entity.of(catalog, number));
    }

    /** Those that do. */
    long[] find(WorkingCatalog products, @Nullable String barcode) {
        return candidates(barcode)
                .filter(product -> OfferRule.barcodeKey(
                                products.state(product).product().barcode())
                        .equals(OfferRule.barcodeKey(barcode)))
                .toArray();
    }
}
