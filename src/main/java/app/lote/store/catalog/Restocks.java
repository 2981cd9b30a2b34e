package app.lote.store.catalog;

import app.lote.store.db.Bitmaps;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/**
 * For each shop, the products whose stock a supplier's list has stated since Lote last sent or took it. A publish sends
 * such a stock even if its number is the agreed one, which refills a shop that has sold out.
 */
public final class Restocks {
    /**
     * So many of a shop's latest lists are kept whole, so that undoing one leaves the restocks of those before it. An
     * older list keeps only the products that no later one has stated, which bounds the table if nobody publishes.
     */
    static final int WHOLE_LISTS = 20;

    private record Row(int shop, long job, RoaringBitmap products) {}

    private Restocks() {}

    /** Records for each of the catalog's shops that this job has stated the stock of these products. */
    public static void add(Handle handle, int catalog, long job, RoaringBitmap products) {
        if (products.isEmpty()) {
            return;
        }
        for (int shop : shopsOf(handle, catalog)) {
            List<Row> earlierBatches = where(handle, "shop = ? AND job = ?", shop, job);
            if (earlierBatches.isEmpty()) {
                trimOldLists(handle, shop);
                save(handle, new Row(shop, job, products.clone()));
            } else {
                keep(
                        handle,
                        earlierBatches.get(0),
                        RoaringBitmap.or(earlierBatches.get(0).products(), products));
            }
        }
    }

    /** For a job that is undone. */
    public static void forget(Handle handle, long job) {
        Sql.unchecked(() -> Sql.update(handle, "DELETE FROM shop_restocks WHERE job = ?", job));
    }

    public static RoaringBitmap pending(Handle handle, int shop) {
        return pendingAfter(handle, shop, Long.MIN_VALUE);
    }

    /** Those that a later job than that one has stated. */
    public static RoaringBitmap pendingAfter(Handle handle, int shop, long job) {
        return RoaringBitmap.or(where(handle, "shop = ? AND job > ?", shop, job).stream()
                .map(Row::products)
                .iterator());
    }

    /** These products no longer wait to be restocked in that shop, whichever lists stated them. */
    public static void clear(Handle handle, int shop, RoaringBitmap products) {
        for (Row row : where(handle, "shop = ?", shop)) {
            keep(handle, row, RoaringBitmap.andNot(row.products(), products));
        }
    }

    /** Reads the table through. */
    public static void verify(Handle handle) throws SQLException {
        where(handle, "TRUE");
    }

    /** The ids of the catalog's connected shops. */
    static List<Integer> shopsOf(Handle handle, int catalog) {
        List<Integer> shops = new ArrayList<>();
        Sql.unchecked(() -> Sql.forEach(
                handle,
                "SELECT id FROM shops WHERE catalog = ? AND name IS NOT NULL",
                row -> shops.add(row.getInt(1)),
                catalog));
        return shops;
    }

    private static void trimOldLists(Handle handle, int shop) {
        List<Row> latestFirst = where(handle, "shop = ? ORDER BY job DESC", shop);
        RoaringBitmap statedLater = new RoaringBitmap();
        for (int age = 0; age < latestFirst.size(); age++) {
            Row row = latestFirst.get(age);
            if (age >= WHOLE_LISTS) {
                keep(handle, row, RoaringBitmap.andNot(row.products(), statedLater));
            }
            statedLater.or(row.products());
        }
    }

    private static void keep(Handle handle, Row row, RoaringBitmap products) {
        if (products.isEmpty()) {
            Sql.unchecked(() ->
                    Sql.update(handle, "DELETE FROM shop_restocks WHERE shop = ? AND job = ?", row.shop(), row.job()));
        } else if (!products.equals(row.products())) {
            save(handle, new Row(row.shop(), row.job(), products));
        }
    }

    private static void save(Handle handle, Row row) {
        byte[] bytes = Bitmaps.toBytes(row.products());
        Sql.unchecked(() -> Sql.update(
                handle,
                "MERGE INTO shop_restocks VALUES (?, ?, ?, ?)",
                row.shop(),
                row.job(),
                bytes,
                checksum(row.shop(), row.job(), bytes)));
    }

    private static List<Row> where(Handle handle, String condition, Object... arguments) {
        List<Row> rows = new ArrayList<>();
        Sql.RowVisitor reader = row -> {
            byte[] bytes = row.getBytes(3);
            DamagedDataException.unless(checksum(row.getInt(1), row.getLong(2), bytes) == row.getInt(4), "a restock");
            return rows.add(new Row(row.getInt(1), row.getLong(2), Bitmaps.fromBytes(bytes)));
        };
        Sql.unchecked(() -> Sql.forEach(
                handle,
                "SELECT shop, job, products, checksum FROM shop_restocks WHERE " + condition,
                reader,
                arguments));
        return rows;
    }

    private static int checksum(int shop, long job, byte[] products) {
        return Checksums.add(Checksums.add(Checksums.of(products), shop), job);
    }
}
