package app.lote.job.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.model.supplier.Barcodes;
import app.lote.model.supplier.MatchRule;
import app.lote.store.change.WorkingCatalog;
import app.lote.support.Threads;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A catalog as a running job matches rows against it. */
final class CatalogMatcher implements MatchRule.Products {
    private final WorkingCatalog products;
    private final WorkingCatalog offers;
    private final Predicate<String> listedCodes;
    private final @Nullable CompletableFuture<CatalogIndex> early;
    private @Nullable CatalogIndex index;

    /** {@code early} is an index of the catalog as it still is, if one is being read already. */
    CatalogMatcher(
            WorkingCatalog products,
            WorkingCatalog offers,
            Predicate<String> listedCodes,
            @Nullable CompletableFuture<CatalogIndex> early) {
        this.early = early;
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
                && !(index != null && index.mayHave(product, barcode))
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
        return index != null && index.followsOffers(product);
    }

    /** The products that may have this barcode. It reads none of them. */
    int[] candidates(@Nullable String barcode) {
        return scan().candidates(barcode);
    }

    /** For a product that has just got one. */
    void addBarcode(long product, @Nullable String barcode) {
        if (index != null) {
            index.addBarcode(product, barcode);
        }
    }

    /** Reads the catalog through, unless that has been done. */
    CatalogIndex scan() {
        if (index == null && early != null) {
            index = Threads.resultOf(early);
        } else if (index == null) {
            index = new CatalogIndex();
            products.scanForMatching(index::note);
        }
        return index;
    }

    private ProductState state(int product) {
        return products.state(products.entity(product));
    }
}
