package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.supplier.OfferRule;
import app.lote.store.change.KeyHashTable;
import app.lote.store.change.WorkingCatalog;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A catalog's products by barcode, in memory. */
final class BarcodeIndex {
    /** A placeholder such as 999 may stand with thousands of products. A few are enough to know that it matches none. */
    private static final int MOST_CANDIDATES = 50;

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
    long[] candidates(@Nullable String barcode) {
        return withKey(OfferRule.barcodeKey(barcode));
    }

    /** Those that do. */
    long[] find(WorkingCatalog products, @Nullable String barcode) {
        String key = OfferRule.barcodeKey(barcode);
        long[] found = withKey(key);
        int count = 0;
        for (long product : found) {
            if (OfferRule.barcodeKey(products.state(product).product().barcode())
                    .equals(key)) {
                found[count++] = product;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private long[] withKey(String key) {
        int[] numbers = key.isEmpty() ? new int[0] : table.candidates(KeyHashTable.hash(key));
        long[] products = new long[Math.min(numbers.length, MOST_CANDIDATES)];
        for (int i = 0; i < products.length; i++) {
            products[i] = Entity.of(catalog, numbers[i]);
        }
        return products;
    }
}
