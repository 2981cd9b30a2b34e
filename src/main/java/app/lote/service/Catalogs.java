package app.lote.service;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.change.ProductState;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.PageRow;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.supplier.Offer;
import app.lote.service.supplier.CostCurrencies;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.catalog.PastPrices;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The catalogs and their products. */
public final class Catalogs {
    private final Database database;
    private final CatalogStore store;
    private final JobStore jobs;

    public Catalogs(Database database) {
        this.database = database;
        this.store = new CatalogStore(database);
        this.jobs = new JobStore(database);
    }

    /** The default catalog is always among them: if it was renamed or removed, it is there again, empty. */
    public List<String> names() {
        return Stream.concat(Stream.of(CatalogName.MAIN), store.names().stream())
                .distinct()
                .toList();
    }

    /** Refuses a name that no catalog has. */
    public void require(String name) {
        if (!names().contains(name)) {
            throw Failure.of(Reason.NOT_FOUND, "core.catalog.not-found", name);
        }
    }

    /** Returns the name as it is stored. */
    public String create(String name) {
        String stored = CatalogName.of(name);
        store.create(stored);
        return stored;
    }

    /** Quick in SKU order. Any other order, a search and a filter may read the whole catalog. */
    public List<Product> page(ProductQuery query, int offset, int limit) {
        return store.page(query, offset, limit);
    }

    /** As {@link #page}, with each product's cost and margin. */
    public List<CostedProduct> costedPage(ProductQuery query, int offset, int limit) {
        return store.costedPage(query, offset, limit);
    }

    /** With a search or a filter it may read the whole catalog, so a page should not wait for it. */
    public int count(ProductQuery query) {
        return store.count(query);
    }

    /** Reads what a search goes through, so that the first one need not wait for it. */
    public void prepareSearch(String catalog) {
        store.prepareSearch(catalog);
    }

    /** The first one reads the whole catalog, so a page should not wait for it. */
    public ProductSummary summary(ProductQuery query) {
        return store.summary(query);
    }

    public Optional<CostedProduct> findCosted(String catalog, String sku) {
        return store.findCosted(catalog, sku);
    }

    public Optional<Product> find(String catalog, String sku) {
        return store.find(catalog, sku).map(ProductState::product);
    }

    /** The product with its lock. Refuses a SKU that the catalog does not have. */
    public ProductState get(String catalog, String sku) {
        return store.find(catalog, sku)
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "core.product.not-found", sku, catalog));
    }

    /** Oldest first, and the present price last. */
    public List<PricePoint> priceHistory(String catalog, String sku) {
        return points(store.priceHistory(catalog, sku));
    }

    /** An offer's costs, likewise. */
    public List<PricePoint> costHistory(Offer offer) {
        return CostCurrencies.naming(database, offer, points(store.costHistory(offer.entity())));
    }

    /** Null if it has none. Until one is stored, this reads the whole catalog. */
    public @Nullable String currency(String catalog) {
        return store.currencyOf(catalog).code();
    }

    /** Those that a shop would sell for less than they cost. */
    public static ProductQuery sellingBelowCost(String catalog) {
        return ProductQuery.all(catalog)
                .with(ProductFilter.NONE.withStates(
                        Set.of(ProductFilter.State.BELOW_COST, ProductFilter.State.ON_SALE)));
    }

    private List<PricePoint> points(List<PastPrices.Entry> history) {
        Map<Long, Job> setters = new HashMap<>();
        return history.stream()
                .map(entry -> {
                    PriceOrigin origin = entry.origin();
                    Job job = setters.computeIfAbsent(origin.job(), jobs::get);
                    int row = job.spec().hasRows() ? origin.row() : 0;
                    return new PricePoint(
                            entry.price().amount(),
                            entry.price().currency(),
                            Instant.ofEpochMilli(origin.millis()),
                            job.number(),
                            job.spec().title(),
                            row,
                            row > 0 && isPdf(job) ? PageRow.label(row) : Message.of("core.text", Integer.toString(row)),
                            job.spec().priceSource(origin.lookedUp()));
                })
                .toList();
    }

    private static boolean isPdf(Job job) {
        return job.spec() instanceof ImportSpec spec
                && spec.layout() != null
                && spec.layout().format() == SheetFormat.PDF;
    }
}
