package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** The sale prices that were running or scheduled in each shop when it was last read. */
public final class SalePrices {
    private SalePrices() {}

    /** By product number, the lowest in any of the catalog's shops. */
    public static Map<Integer, BigDecimal> lowestIn(Handle handle, int catalog) {
        Map<Integer, BigDecimal> lowest = new HashMap<>();
        for (int shop : Restocks.shopsOf(handle, catalog)) {
            inShop(handle, shop).forEach((product, price) -> lowest.merge(product, price, BigDecimal::min));
        }
        return lowest;
    }

    /** Makes these, by product number, the shop's only sale prices. It writes just the differences. */
    public static void replace(Handle handle, int shop, Map<Integer, BigDecimal> prices) {
        Map<Integer, BigDecimal> stored = inShop(handle, shop);
        Sql.unchecked(() -> {
            for (Map.Entry<Integer, BigDecimal> sale : prices.entrySet()) {
                BigDecimal before = stored.remove(sale.getKey());
                BigDecimal price = sale.getValue();
                if (before == null || before.compareTo(price) != 0) {
                    long id = Entity.of(shop, sale.getKey());
                    Sql.update(handle, "MERGE INTO shop_sale_prices VALUES (?, ?, ?)", id, price, checksum(id, price));
                }
            }
            for (int product : stored.keySet()) {
                Sql.update(handle, "DELETE FROM shop_sale_prices WHERE id = ?", Entity.of(shop, product));
            }
        });
    }

    /** Reads the table through. */
    public static void verify(Handle handle) throws SQLException {
        read(handle, 0, Long.MAX_VALUE);
    }

    public static Map<Integer, BigDecimal> inShop(Handle handle, int shop) {
        return read(handle, Entity.of(shop, 0), Entity.lastOf(shop));
    }

    private static Map<Integer, BigDecimal> read(Handle handle, long from, long to) {
        Map<Integer, BigDecimal> prices = new HashMap<>();
        Sql.RowVisitor reader = row -> {
            BigDecimal price = row.getBigDecimal(2);
            DamagedDataException.unless(checksum(row.getLong(1), price) == row.getInt(3), "a sale price");
            prices.put(Entity.number(row.getLong(1)), price.setScale(Math.max(0, price.scale())));
            return true;
        };
        Sql.unchecked(() -> Sql.scan(
                handle, "SELECT id, price, checksum FROM shop_sale_prices WHERE id BETWEEN ? AND ?", reader, from, to));
        return prices;
    }

    private static int checksum(long id, BigDecimal price) {
        return Checksums.add(Checksums.add(0, id), price.stripTrailingZeros());
    }
}
