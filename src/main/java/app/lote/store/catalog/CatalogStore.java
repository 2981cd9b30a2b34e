package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.store.db.Database;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Catalogs and their products, for reading. */
public final class CatalogStore {
    private final Database database;
    private final SearchCache cache;

    public CatalogStore(Database database) {
        this.database = database;
        this.cache = new SearchCache(database);
    }

    public List<String> names() {
        return database.read(handle -> CatalogRow.all(handle).stream()
                .filter(row -> !row.holdsOffers())
                .map(CatalogRow::name)
                .toList());
    }

    /** The numbers of a catalog's deleted products. */
    public RoaringBitmap deletedIn(int catalog) {
        return database.read(handle -> CatalogRow.withId(handle, catalog).deleted());
    }

    public void create(String name) {
        database.write(handle -> CatalogRow.createIfMissing(handle, name));
    }

    /** Refuses a name that another catalog has. */
    public void requireFreeName(int catalog, String name) {
        database.read(handle -> {
            CatalogRow.withId(handle, catalog).requireFreeName(handle, name);
            return true;
        });
    }

    public List<Product> page(ProductQuery query, int offset, int limit) {
        return database.read(handle -> products(handle, entities(handle, query, offset, limit)));
    }

    public List<CostedProduct> costedPage(ProductQuery query, int offset, int limit) {
        return database.read(handle -> {
            ProductCosts costs = new ProductCosts(
                    handle, CatalogRow.named(handle, query.catalog()).id());
            return stored(handle, entities(handle, query, offset, limit)).stream()
                    .map(costs::of)
                    .toList();
        });
    }

    public int count(ProductQuery query) {
        return database.read(handle -> select(handle, query).size());
    }

    public ProductSummary summary(ProductQuery query) {
        return database.read(handle -> select(handle, query).summary());
    }

    /** Reads what a search goes through, as far as that is kept. */
    public void prepareSearch(String catalog) {
        database.read(handle -> {
            int id = CatalogRow.named(handle, catalog).id();
            cache.texts.turnTo(id);
            cache.texts.readAhead(handle, id);
            for (int supplier : ProductCosts.suppliersOf(handle, id).keySet()) {
                cache.texts.readAhead(handle, supplier);
            }
            return true;
        });
    }

    /** The numbers of the products that a query asks for. */
    public RoaringBitmap numbers(ProductQuery query) {
        return database.read(handle -> select(handle, query).numbers());
    }

    /** The SKUs of a catalog's products that are below cost, each with whether it is on sale. */
    public Map<String, Boolean> belowCost(int catalog) {
        return database.read(handle -> {
            CatalogFigures figures = cache.figures(handle, CatalogRow.withId(handle, catalog));
            Map<String, Boolean> found = new HashMap<>();
            figures.losing.forEach((number, sku) -> found.put(sku, !figures.soldOut.contains(number)));
            return found;
        });
    }

    /** By product number. */
    public Map<Integer, BigDecimal> salePrices(int catalog) {
        return database.read(handle -> SalePrices.lowestIn(handle, catalog));
    }

    /** In the order asked. */
    public List<Product> products(long[] entities) {
        return database.read(handle -> products(handle, entities));
    }

    /** By entity, for those of these products that are stored. */
    public Map<Long, ProductState> states(long[] entities) {
        return database.read(handle -> {
            Map<Long, ProductState> states = new HashMap<>();
            ProductTable.CATALOGS.visit(
                    handle, LongStream.of(entities).sorted().distinct().toArray(), stored -> {
                        states.put(stored.entity(), stored.state(true));
                        return true;
                    });
            return states;
        });
    }

    /** 0 if there is no such catalog. */
    public int idOf(String catalog) {
        return database.read(handle -> CatalogRow.named(handle, catalog).id());
    }

    public CatalogCurrency currencyOf(String catalog) {
        return database.read(handle ->
                CatalogCurrency.of(handle, CatalogRow.named(handle, catalog).id()));
    }

    /** Null unless someone has named it. Unlike working it out from the prices, this is cheap. */
    public @Nullable String storedCurrencyOf(CatalogRef catalog) {
        return database.read(handle -> Optional.ofNullable(CatalogCurrency.storedFor(handle, catalog.id())))
                .orElse(null);
    }

    /** The products that a query asks for, whatever its order, as they are at one moment. */
    public ProductSnapshot snapshot(ProductQuery query, List<CostField> costs) {
        return database.read(handle -> new ProductSnapshot(
                handle,
                CatalogRow.named(handle, query.catalog()),
                select(handle, query).numbers(),
                costs));
    }

    /** Those of a catalog's products that have one of these numbers. */
    public ProductSnapshot snapshot(String catalog, RoaringBitmap numbers, List<CostField> costs) {
        return database.read(handle -> new ProductSnapshot(handle, CatalogRow.named(handle, catalog), numbers, costs));
    }

    /** The different texts that a catalog's products have in a field, in order. */
    public List<String> valuesOf(String catalog, Field field, int most) {
        return database.read(handle -> {
            int id = CatalogRow.named(handle, catalog).id();
            return handle.select(
                            "SELECT DISTINCT %1$s FROM products WHERE id BETWEEN ? AND ? AND %1$s IS NOT NULL ORDER BY %1$s LIMIT ?"
                                    .formatted(field.key()),
                            Entity.of(id, 1),
                            Entity.lastOf(id),
                            most)
                    .mapTo(String.class)
                    .list();
        });
    }

    public Optional<ProductState> find(String catalog, String sku) {
        return database.read(handle -> find(handle, catalog, sku)).map(stored -> stored.state(true));
    }

    public Optional<CostedProduct> findCosted(String catalog, String sku) {
        return database.read(handle -> find(handle, catalog, sku)
                .map(stored -> new ProductCosts(handle, Entity.catalog(stored.entity())).of(stored)));
    }

    /** Oldest first, and the present price last. */
    public List<PastPrices.Entry> priceHistory(String catalog, String sku) {
        return database.read(handle -> {
            Optional<StoredProduct> stored = find(handle, catalog, sku);
            return stored.isPresent() ? PastPrices.of(handle, stored.get()) : List.of();
        });
    }

    public void scanForMatching(int catalog, ProductTable.MatchingVisitor visitor) {
        database.read(handle -> {
            ProductTable.CATALOGS.scanForMatching(handle, catalog, visitor);
            return true;
        });
    }

    /** An offer's costs, likewise. */
    public List<PastPrices.Entry> costHistory(long offer) {
        return database.read(handle -> PastPrices.of(handle, requireNonNull(OfferTable.OFFERS.find(handle, offer))));
    }

    /** The entities of the catalog's products that have none of these numbers or SKUs, up to a number. */
    public long[] others(int catalog, int lastNumber, RoaringBitmap numbers, Predicate<String> skus) {
        return database.read(handle -> {
            CatalogRow row = CatalogRow.withId(handle, catalog);
            RoaringBitmap others = new RoaringBitmap();
            others.add(1L, Math.min(lastNumber, ProductTable.CATALOGS.lastNumber(handle, row.id())) + 1L);
            others.andNot(numbers);
            others.andNot(row.deleted());
            if (!others.isEmpty()) {
                new SkuIndex(handle, row).inAnyOrder(entry -> {
                    if (skus.test(entry.sku())) {
                        others.remove(entry.number());
                    }
                });
            }
            return CatalogTable.entities(catalog, others);
        });
    }

    private ProductSelection select(Handle handle, ProductQuery query) throws SQLException {
        return new ProductSelection(handle, CatalogRow.named(handle, query.catalog()), query, cache);
    }

    private long[] entities(Handle handle, ProductQuery query, int offset, int limit) throws SQLException {
        return new ProductPager(handle, CatalogRow.named(handle, query.catalog()), query, select(handle, query))
                .entities(offset, limit);
    }

    private static List<Product> products(Handle handle, long[] entities) throws SQLException {
        return stored(handle, entities).stream().map(StoredProduct::product).toList();
    }

    private static List<StoredProduct> stored(Handle handle, long[] entities) throws SQLException {
        List<StoredProduct> products = new ArrayList<>();
        for (long entity : entities) {
            StoredProduct stored = CatalogTable.of(Entity.catalog(entity)).find(handle, entity);
            if (stored != null) {
                products.add(stored);
            }
        }
        return products;
    }

    private static Optional<StoredProduct> find(Handle handle, String catalog, String sku) throws SQLException {
        CatalogRow row = CatalogRow.named(handle, catalog);
        long entity = Entity.of(row.id(), new SkuIndex(handle, row).find(sku));
        return Optional.ofNullable(row.has(entity) ? ProductTable.CATALOGS.find(handle, entity) : null);
    }
}
