package app.lote.store.migration;

import app.lote.store.db.Sql;
import java.math.BigDecimal;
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
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Copies catalogs, products, price history and what dry runs had gathered, and knows each product's new number. */
final class Format1Products {
    /** In format 2, a dry run numbers its new products from here. */
    private static final int DRY_RUN_NUMBERS_AFTER = 1 << 30;

    private final Handle old;
    private final Format2Writer writer;
    private final MigrationProgress progress;

    /** For each catalog its products' old ids, ascending: a product's new number is its index plus one. */
    private final Map<Integer, long[]> oldIds = new HashMap<>();

    /** The same for the new products of each unfinished dry run. */
    private final Map<Long, long[]> dryRunIds = new HashMap<>();

    /** For each import, the numbers of the products that it was the last to see. */
    private final Map<Long, RoaringBitmap> lastSeen = new HashMap<>();

    private int lastPastPrice;

    Format1Products(Handle old, Format2Writer writer, MigrationProgress progress) {
        this.old = old;
        this.writer = writer;
        this.progress = progress;
    }

    void copy() throws SQLException {
        Sql.forEach(old, "SELECT id, name FROM catalogs ORDER BY id", row -> {
            writer.execute("MERGE INTO catalogs (id, name) VALUES (?, ?)", row.getInt(1), row.getString(2));
            copyCatalog(row.getInt(1));
            return true;
        });
    }

    /** Format 1 kept all dry runs' products in one table, under the dry run's number instead of a catalog's. */
    void copyDryRun(long dryRun, int catalog) throws SQLException {
        String table = writer.addDryRunTable(dryRun);
        LongStream.Builder fresh = LongStream.builder();
        AtomicInteger number = new AtomicInteger(DRY_RUN_NUMBERS_AFTER);
        Sql.scan(
                old,
                "SELECT * FROM trial_products WHERE catalog = ? ORDER BY id",
                row -> {
                    long entity = entityOf(catalog, row.getLong("id"));
                    if (entity == 0) {
                        entity = Format2Values.key(catalog, number.incrementAndGet());
                        fresh.add(row.getLong("id"));
                    }
                    return writer.insert(
                            table, product(entity, row, Format2Origin.NONE).columns(true));
                },
                dryRun);
        dryRunIds.put(dryRun, fresh.build().toArray());
    }

    /** Zero for a product that an undo has removed, or that only a finished dry run had. */
    long entityOf(int catalog, long oldId) {
        int index = Arrays.binarySearch(oldIds.getOrDefault(catalog, new long[0]), oldId);
        if (index >= 0) {
            return Format2Values.key(catalog, index + 1);
        }
        index = Arrays.binarySearch(dryRunIds.getOrDefault(Format1Entry.importOf(oldId), new long[0]), oldId);
        return index >= 0 ? Format2Values.key(catalog, DRY_RUN_NUMBERS_AFTER + index + 1) : 0;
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
                    Format2Origin origin = origin(row, copyPastPrices(catalog, row.getLong("id")));
                    progress.advance(1);
                    return writer.insert(
                            "products",
                            product(Format2Values.key(catalog, number.get()), row, origin)
                                    .columns(false));
                },
                catalog);
        oldIds.put(catalog, ids.build().toArray());
    }

    /** Returns the number of the product's latest past price, or 0. */
    private int copyPastPrices(int catalog, long product) throws SQLException {
        AtomicInteger previous = new AtomicInteger();
        Sql.forEach(
                old,
                "SELECT * FROM past_prices WHERE product = ? ORDER BY priced_at, id",
                row -> {
                    BigDecimal price = row.getBigDecimal("price");
                    String currency = row.getString("currency");
                    Format2Origin origin = origin(row, previous.getAndSet(++lastPastPrice));
                    List<@Nullable Object> columns =
                            new ArrayList<>(Arrays.asList(Format2Values.key(catalog, lastPastPrice), price, currency));
                    columns.addAll(origin.columns());
                    columns.add(origin.checksumOfPastPrice(price, currency));
                    return writer.insert("past_prices", columns);
                },
                product);
        return previous.get();
    }

    private static Format2Origin origin(ResultSet row, int previous) throws SQLException {
        long key = row.getLong("priced_by");
        return new Format2Origin(
                Format1Entry.importOf(key),
                Format1Entry.rowOf(key),
                row.getLong("priced_at"),
                row.getBoolean("looked_up"),
                previous);
    }

    private static Format2Product product(long entity, ResultSet row, Format2Origin origin) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (String field : Format2Product.FIELDS) {
            values.add(field.equals("sku") ? withoutCatalog(row.getString("code")) : row.getObject(field));
        }
        return new Format2Product(entity, values, row.getString("extra"), false, origin, Format2Product.Terms.NONE);
    }

    private static String withoutCatalog(String code) {
        return code.substring(code.indexOf(':') + 1);
    }
}
