package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.supplier.MatchRule;
import app.lote.store.change.KeyHashTable;
import app.lote.store.change.WorkingCatalog;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A catalog as a running job matches rows against it. Its barcodes are read into memory when first asked for. */
final class CatalogMatcher implements MatchRule.Products {
    /** A placeholder such as 999 may stand with thousands of products. A few are enough to know that it matches none. */
    private static final int MOST_CANDIDATES = 50;

    private static final int[] NONE = {};

    private final WorkingCatalog products;
    private final int catalog;
    private @Nullable KeyHashTable barcodes;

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
        String key = MatchRule.barcodeKey(barcode);
        int[] found = withKey(key);
        int count = 0;
        for (int product : found) {
            if (MatchRule.barcodeKey(state(product).product().barcode()).equals(key)) {
                found[count++] = product;
            }
        }
        return count == found.length ? found : Arrays.copyOf(found, count);
    }

    @Override
    public boolean exists(int product) {
        return state(product).exists();
    }

    @Override
    public String skuOf(int product) {
        return state(product).product().sku();
    }

    /** The products that may have this barcode. It reads none of them. */
    int[] candidates(@Nullable String barcode) {
        return withKey(MatchRule.barcodeKey(barcode));
    }

    /** For a product that has just got one. */
    void addBarcode(long product, @Nullable String barcode) {
        String key = MatchRule.barcodeKey(barcode);
        if (barcodes == null || key.isEmpty()) {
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

    private int[] withKey(String key) {
        if (barcodes == null) {
            barcodes = new KeyHashTable();
            products.scanBarcodes(this::addBarcode);
        }
        int[] numbers = key.isEmpty() ? NONE : barcodes.candidates(KeyHashTable.hash(key));
        return numbers.length > MOST_CANDIDATES ? Arrays.copyOf(numbers, MOST_CANDIDATES) : numbers;
    }

    private ProductState state(int product) {
        return products.state(Entity.of(catalog, product));
    }
}
