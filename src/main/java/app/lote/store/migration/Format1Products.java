package app.lote.store.migration;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.Value;
import app.lote.store.catalog.PastPrices;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/** Copies catalogs, products, price history and what dry runs had gathered, and knows each product's new number. */
final class Format1Products {
    private static final List<Field> FIELDS = List.of(
            Field.NAME,
            Field.PRICE,
            Field.CURRENCY,
            Field.STOCK,
            Field.CATEGORY,
            Field.BARCODE,
            Field.BRAND,
            Field.DESCRIPTION);

    private final Handle old;
    private final BulkWriter writer;

    /** For each catalog its products' old ids, ascending: a product's new number is its index plus one. */
    private final Map<Integer, long[]> oldIds = new HashMap<>();

    /** The same for the new products of each unfinished dry run. */
    private final Map<Long, long[]> trialIds = new HashMap<>();

    /** For each import, the numbers of the products that it was the last to see. */
    private final Map<Long, RoaringBitmap> lastSeen = new HashMap<>();

    private int lastPastPrice;

    Format1Products(Handle old, BulkWriter writer) {
        this.old = old;
        this.writer = writer;
    }

    void copy() throws SQLException {
        Sql.forEach(old, "SELECT id, name FROM catalogs ORDER BY id", row -> {
            writer.execute("MERGE INTO catalogs (id, name) VALUES (?, ?)", row.getInt(1), row.getString(2));
            copyCatalog(row.getInt(1));
            return true;
        });
    }

    /** Format 1 kept all dry runs' products in one table, under the dry run's number instead of a catalog's. */
    void copyTrial(long dryRun, int catalog) throws SQLException {
        ProductTable table = writer.alone(handle -> ProductTable.ofDryRun(handle, dryRun));
        LongStream.Builder fresh = LongStream.builder();
        AtomicInteger number = new AtomicInteger(WorkingCatalog.TRIAL_NUMBERS_AFTER);
        Sql.scan(
                old,
                "SELECT * FROM trial_products WHERE catalog = ? ORDER BY id",
                row -> {
                    long entity = entityOf(catalog, row.getLong("id"));
                    if (entity == Entity.NONE) {
                        entity = Entity.of(catalog, number.incrementAndGet());
                        fresh.add(row.getLong("id"));
                    }
                    StoredProduct stored = new StoredProduct(entity, product(row), false, PriceOrigin.NONE);
                    return writer.add(stored.product().characters(), handle -> table.insert(handle, List.of(stored)));
                },
                dryRun);
        trialIds.put(dryRun, fresh.build().toArray());
    }

    /** {@link Entity#NONE} for a product that an undo has removed, or that only a finished dry run had. */
    long entityOf(int catalog, long oldId) {
        int index = Arrays.binarySearch(oldIds.getOrDefault(catalog, new long[0]), oldId);
        if (index >= 0) {
            return Entity.of(catalog, index + 1);
        }
        index = Arrays.binarySearch(trialIds.getOrDefault(Format1Entry.importOf(oldId), new long[0]), oldId);
        return index >= 0 ? Entity.of(catalog, WorkingCatalog.TRIAL_NUMBERS_AFTER + index + 1) : Entity.NONE;
    }

    /** How many of the catalog's products were created by imports with a lower number. */
    int countBefore(int catalog, long importId) {
        return -1 - Arrays.binarySearch(oldIds.getOrDefault(catalog, new long[0]), Format1Entry.firstKey(importId));
    }

    /** Empty for a product that is gone. */
    String skuOf(long oldId) throws SQLException {
        StringBuilder sku = new StringBuilder();
        Sql.forEach(
                old,
                "SELECT code FROM products WHERE id = ?",
                row -> sku.append(withoutCatalog(row.getString(1))).isEmpty(),
                oldId);
        return sku.toString();
    }

    RoaringBitmap lastSeenBy(long importId) {
        return lastSeen.getOrDefault(importId, new RoaringBitmap());
    }

    private void copyCatalog(int catalog) throws SQLException {
        LongStream.Builder ids = LongStream.builder();
        AtomicInteger number = new AtomicInteger();
        lastPastPrice = 0;
        Sql.scan(
                old,
                "SELECT * FROM products USE INDEX () WHERE catalog = ? ORDER BY id",
                row -> {
                    ids.add(row.getLong("id"));
                    lastSeen.computeIfAbsent(Format1Entry.importOf(row.getLong("seen_by")), id -> new RoaringBitmap())
                            .add(number.incrementAndGet());
                    PriceOrigin origin = origin(row, copyPastPrices(catalog, row.getLong("id")));
                    StoredProduct stored =
                            new StoredProduct(Entity.of(catalog, number.get()), product(row), false, origin);
                    writer.rowsDone(1);
                    return writer.add(
                            stored.product().characters(),
                            handle -> ProductTable.CATALOGS.insert(handle, List.of(stored)));
                },
                catalog);
        oldIds.put(catalog, ids.build().toArray());
    }

    /** Returns the number of the product's latest past price, or 0. */
    private int copyPastPrices(int catalog, long product) throws SQLException {
        List<PastPrices.Entry> entries = new ArrayList<>();
        int after = lastPastPrice;
        Sql.forEach(
                old,
                "SELECT * FROM past_prices WHERE product = ? ORDER BY priced_at, id",
                row -> entries.add(new PastPrices.Entry(
                        new Value.Price(row.getBigDecimal("price"), row.getString("currency")),
                        origin(row, entries.isEmpty() ? 0 : after + entries.size()))),
                product);
        if (entries.isEmpty()) {
            return 0;
        }
        writer.add(0, handle -> PastPrices.append(handle, catalog, after, entries));
        lastPastPrice += entries.size();
        return lastPastPrice;
    }

    private static PriceOrigin origin(ResultSet row, int previous) throws SQLException {
        long key = row.getLong("priced_by");
        return new PriceOrigin(
                Format1Entry.importOf(key),
                Format1Entry.rowOf(key),
                row.getLong("priced_at"),
                row.getBoolean("looked_up"),
                previous);
    }

    private static Product product(ResultSet row) throws SQLException {
        Product.Builder product = Product.builder(withoutCatalog(row.getString("code")));
        for (Field field : FIELDS) {
            product.set(field, field.isNumber() ? row.getBigDecimal(field.key()) : row.getString(field.key()));
        }
        String extra = row.getString("extra");
        return (extra == null ? product : product.extra(StoredJson.readTexts(extra))).build();
    }

    private static String withoutCatalog(String code) {
        return code.substring(code.indexOf(':') + 1);
    }
}
