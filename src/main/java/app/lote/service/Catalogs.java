package app.lote.service;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.store.catalog.CatalogStore;
import java.util.List;
import java.util.Optional;

/** The catalogs and their products. */
public final class Catalogs {
    private static final int MOST_CATEGORIES = 1_000;

    private final CatalogStore store;

    Catalogs(CatalogStore store) {
        this.store = store;
    }

    public List<String> names() {
        return store.names();
    }

    /** Returns the name as it is stored. */
    public String create(String name) {
        String stored = CatalogName.of(name);
        store.create(stored);
        return stored;
    }

    /** Quick in SKU order. Any other order, and a search with few matches, reads the whole catalog. */
    public List<Product> page(ProductQuery query, int offset, int limit) {
        return store.page(query, offset, limit);
    }

    /** Reads the whole catalog, so a page should not wait for it. */
    public int count(ProductQuery query) {
        return store.count(query);
    }

    /** Reads the whole catalog, so a page should not wait for it. */
    public List<String> categories(String catalog) {
        return store.categories(catalog, MOST_CATEGORIES);
    }

    public Optional<Product> find(String catalog, String sku) {
        return store.find(catalog, sku);
    }

    /** Oldest first, and the present price last. */
    public List<PricePoint> priceHistory(String catalog, String sku) {
        return store.priceHistory(catalog, sku);
    }
}
