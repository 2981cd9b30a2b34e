package app.lote.job.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.model.supplier.Barcodes;
import app.lote.model.supplier.MatchRule;
import app.lote.store.change.KeyHashTable;
import app.lote.store.change.WorkingCatalog;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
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
    private final WorkingCatalog offers;
    private final Predicate<String> listedCodes;
    private final KeyHashTable barcodes = new KeyHashTable();
    /** The products that a supplier's stock is no news for, since they sell their offers' stock already. No parent is among them. */
    private final RoaringBitmap following = new RoaringBitmap();

    private boolean scanned;

    CatalogMatcher(WorkingCatalog products, WorkingCatalog offers, Predicate<String> listedCodes) {
        this.products = products;
        this.offers = offers;
        this.listedCodes = listedCodes;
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
            if (Barcodes.agree(get(product).barcode(), barcode)) {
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

    /** It reads the product only if the hashes do not agree. */
    @Override
    public boolean hasOtherBarcode(int product, @Nullable String barcode) {
        return barcode != null
                && !(scanned && contains(candidates(barcode), product))
                && Barcodes.differ(barcode, get(product).barcode());
    }

    @Override
    public boolean exists(int product) {
        return products.exists(products.entity(product));
    }

    /** By the hash alone too. */
    @Override
    public boolean hasSku(int product, String sku) {
        return products.mayHaveSku(products.entity(product), sku);
    }

    @Override
    public Product get(int product) {
        return state(product).product();
    }

    @Override
    public List<String> variantsOf(int product) {
        return !followsOffers(product) && state(product).get(FieldKey.VARIANTS) instanceof Value.Text skus
                ? skus.text().lines().toList()
                : List.of();
    }

    @Override
    public List<Product> offersFor(int product) {
        Supply supply = state(product).supply();
        return supply == null
                ? List.of()
                : supply.offers().stream()
                        .filter(offer -> offer == offers.entity(Entity.number(offer)))
                        .map(offers::state)
                        .filter(ProductState::exists)
                        .map(ProductState::product)
                        .toList();
    }

    @Override
    public boolean isListed(String code) {
        return listedCodes.test(code);
    }

    /** Whether the product sold its offers' stock when the catalog was read through. False if it has not been. */
    boolean followsOffers(int product) {
        return following.contains(product);
    }

    /** The products that may have this barcode. It reads none of them. */
    int[] candidates(@Nullable String barcode) {
        scan();
        int[] numbers = NONE;
        for (String key : Barcodes.in(barcode)) {
            int[] more = barcodes.candidates(KeyHashTable.hash(key));
            numbers = numbers.length == 0
                    ? more
                    : IntStream.concat(IntStream.of(numbers), IntStream.of(more))
                            .distinct()
                            .toArray();
        }
        return numbers.length > MOST_CANDIDATES ? Arrays.copyOf(numbers, MOST_CANDIDATES) : numbers;
    }

    /** For a product that has just got one. */
    void addBarcode(long product, @Nullable String barcode) {
        for (String key : scanned ? Barcodes.in(barcode) : List.<String>of()) {
            int hash = KeyHashTable.hash(key);
            if (!contains(barcodes.candidates(hash), Entity.number(product))) {
                barcodes.add(hash, Entity.number(product));
            }
        }
    }

    /** Reads the catalog through, unless that has been done. */
    void scan() {
        if (!scanned) {
            scanned = true;
            products.scanForMatching((product, barcode, facts) -> {
                addBarcode(product, barcode);
                if (facts.get(FieldKey.COUNTED) == Value.Flag.ON && !facts.containsKey(FieldKey.VARIANTS)) {
                    following.add(Entity.number(product));
                }
            });
        }
    }

    private ProductState state(int product) {
        return products.state(products.entity(product));
    }

    private static boolean contains(int[] numbers, int wanted) {
        for (int number : numbers) {
            if (number == wanted) {
                return true;
            }
        }
        return false;
    }
}
