package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.supplier.MatchRule;
import app.lote.store.change.KeyHashTable;
import app.lote.store.change.WorkingCatalog;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * A catalog as a running job matches rows against it. It reads the catalog through once, and keeps what most rows need to
 * know of their products, so that these need not be read one by one.
 */
final class CatalogMatcher implements MatchRule.Products {
    /** A placeholder such as 999 may stand with thousands of products. A few are enough to know that it matches none. */
    private static final int MOST_CANDIDATES = 50;

    private static final int[] NONE = {};

    private final WorkingCatalog products;
    private final int catalog;
    private final KeyHashTable barcodes = new KeyHashTable();
    /** The products that a supplier's stock is no news for, since they sell their offers' stock already. */
    private final RoaringBitmap following = new RoaringBitmap();

    private boolean scanned;

    CatalogMatcher(WorkingCatalog products, int catalog) {
        this.products = products;
        this.catalog = catalog;
    }

    @Override
    public int withSku(String sku) {
        long entity = products.entityOf(sku);
        return products.stateOf(entity, sku).exists() ? Entity.number(entity) : 0;
    }

    @Override
    public int[] withBarcode(@Nullable String barcode) {
        int[] found = candidates(barcode);
        int count = 0;
        for (int product : found) {
            if (MatchRule.barcodeKey(state(product).product().barcode()).equals(MatchRule.barcodeKey(barcode))) {
                found[count++] = product;
            }
        }
        return count == found.length ? found : Arrays.copyOf(found, count);
    }

    /** By the hash alone, which is enough to confirm a tie that exists. */
    @Override
    public boolean hasBarcodeAlone(int product, @Nullable String barcode) {
        int[] found = candidates(barcode);
        return found.length == 1 ? found[0] == product : Arrays.equals(withBarcode(barcode), new int[] {product});
    }

    @Override
    public boolean exists(int product) {
        return products.exists(Entity.of(catalog, product));
    }

    /** By the hash alone too. */
    @Override
    public boolean hasSku(int product, String sku) {
        return products.mayHaveSku(Entity.of(catalog, product), sku);
    }

    @Override
    public String skuOf(int product) {
        return state(product).product().sku();
    }

    /** Whether the product sold its offers' stock when the catalog was read through. False if it has not been. */
    boolean followsOffers(int product) {
        return following.contains(product);
    }

    /** The products that may have this barcode. It reads none of them. */
    int[] candidates(@Nullable String barcode) {
        scan();
        String key = MatchRule.barcodeKey(barcode);
        int[] numbers = key.isEmpty() ? NONE : barcodes.candidates(KeyHashTable.hash(key));
        return numbers.length > MOST_CANDIDATES ? Arrays.copyOf(numbers, MOST_CANDIDATES) : numbers;
    }

    /** For a product that has just got one. */
    void addBarcode(long product, @Nullable String barcode) {
        String key = MatchRule.barcodeKey(barcode);
        if (!scanned || key.isEmpty()) {
            return;
        }
        int hash = KeyHashTable.hash(key);
        for (int known : barcodes.candidates(hash)) {
            if (known == Entity.number(product)) {
                return;
            }
        }
        barcodes.add(hash, Entity.number(product));
    }

    /** Reads the catalog through, unless that has been done. */
    void scan() {
        if (!scanned) {
            scanned = true;
            products.scanForMatching((product, barcode, counted) -> {
                addBarcode(product, barcode);
                if (counted == Value.Flag.ON) {
                    following.add(Entity.number(product));
                }
            });
        }
    }

    private ProductState state(int product) {
        return products.state(Entity.of(catalog, product));
    }
}
