package app.lote.store.catalog;

import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.store.db.Database;
import app.lote.store.db.Pages;
import app.lote.store.db.StoredJson;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Catalogs and their products, for reading. */
public final class CatalogStore {
    private static final int PAGE = 1_000;
    private static final int PAGE_CHARACTERS = 4_000_000;

    private final Database database;

    public CatalogStore(Database database) {
        this.database = database;
    }

    public List<String> names() {
        return database.read(handle -> handle.select("SELECT name FROM catalogs ORDER BY id")
                .mapTo(String.class)
                .list());
    }

    public void create(String name) {
        database.write(handle -> create(handle, name));
    }

    public List<Product> page(ProductQuery query, int offset, int limit) {
        return database.read(handle -> ProductTable.byIds(handle, new ProductPager(handle, query).ids(offset, limit)));
    }

    public int count(ProductQuery query) {
        return database.read(handle -> new ProductPager(handle, query).count());
    }

    /** In SKU order, whatever order the query asks for, and read page by page as the stream is consumed. */
    public Stream<Product> stream(ProductQuery query) {
        ProductMatcher matcher = new ProductMatcher(query);
        return stored(query.catalog()).map(StoredProduct::product).filter(matcher::matches);
    }

    /** The products that an import created or updated, as they are now, in SKU order. */
    public Stream<Product> changedBy(JobStatus job) {
        LongStream.Builder changed = LongStream.builder();
        Journal.forEach(database, job.id(), entry -> {
            if (entry.change() != null) {
                changed.add(entry.productId());
            }
        });
        long[] ids = changed.build().sorted().toArray();
        return stored(job.options().catalog())
                .filter(stored -> Arrays.binarySearch(ids, stored.id()) >= 0)
                .map(StoredProduct::product);
    }

    /** The headers of the other columns in a catalog, in the order in which they were first saved. */
    public List<String> extraHeaders(String catalog) {
        return database.read(handle -> {
            Set<String> headers = new LinkedHashSet<>();
            new ProductScan(handle, catalog).inStoredOrder("extra", row -> {
                String extra = row.getString(1);
                if (extra != null) {
                    headers.addAll(StoredJson.readTexts(extra).keySet());
                }
                return true;
            });
            return List.copyOf(headers);
        });
    }

    public List<String> categories(String catalog, int most) {
        return database.read(handle -> handle.select("""
                        SELECT DISTINCT category FROM products USE INDEX ()
                        WHERE catalog = ? AND category IS NOT NULL ORDER BY category LIMIT ?""", idOf(handle, catalog), most)
                .mapTo(String.class)
                .list());
    }

    public Optional<Product> find(String catalog, String sku) {
        return database.read(handle -> find(handle, catalog, sku)).map(StoredProduct::product);
    }

    public List<PricePoint> priceHistory(String catalog, String sku) {
        return database.read(handle -> find(handle, catalog, sku)
                .map(stored -> PastPrices.history(handle, stored.id()))
                .orElse(List.of()));
    }

    public static int create(Handle handle, String name) {
        return handle.execute("""
                INSERT INTO catalogs SELECT (SELECT MAX(id) + 1 FROM catalogs), ?
                WHERE NOT EXISTS (SELECT 1 FROM catalogs WHERE name = ?)""", name, name);
    }

    /** A catalog that does not exist is the empty catalog 0. */
    static int idOf(Handle handle, String name) {
        return handle.select("SELECT id FROM catalogs WHERE name = ?", name)
                .mapTo(int.class)
                .findOne()
                .orElse(0);
    }

    private Stream<StoredProduct> stored(String catalog) {
        return Pages.stream((@Nullable StoredProduct last) -> database.read(handle -> {
            List<StoredProduct> page = new ArrayList<>();
            AtomicInteger characters = new AtomicInteger();
            String after = last == null ? "" : last.product().sku();
            new ProductScan(handle, catalog).inSkuOrder("*", after, false, 0, PAGE, row -> {
                StoredProduct stored = StoredProduct.read(row);
                page.add(stored);
                return characters.addAndGet(stored.product().characters()) < PAGE_CHARACTERS;
            });
            return page;
        }));
    }

    private static Optional<StoredProduct> find(Handle handle, String catalog, String sku) throws SQLException {
        return Optional.ofNullable(ProductTable.ofCatalog(handle, catalog).find(handle, sku));
    }
}
