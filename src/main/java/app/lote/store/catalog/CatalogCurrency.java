package app.lote.store.catalog;

import static java.util.Objects.requireNonNullElse;

import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The currency that a catalog's prices are in.
 *
 * @param code null if it has none
 * @param stored false if it is only what the prices show: all that name a currency name this one, and most do
 * @param needed whether it has prices, so that a cost in a named currency cannot simply become the first
 */
public record CatalogCurrency(@Nullable String code, boolean stored, boolean needed) {
    private static final int FIRST_PRICES = 1_000;

    /** Until one is stored, this reads the catalog through, unless its first prices show that it has none. */
    public static CatalogCurrency of(Handle handle, int catalog) {
        String stored = storedFor(handle, catalog);
        if (stored != null) {
            return new CatalogCurrency(stored, true, true);
        }
        Map<String, Integer> prices = new HashMap<>();
        Sql.unchecked(() -> ProductTable.CATALOGS.scanColumns(handle, catalog, 0, "currency, price", row -> {
            if (row.getBigDecimal(3) != null) {
                prices.merge(requireNonNullElse(row.getString(2), ""), 1, Integer::sum);
            }
            return prices.size() > 1 || prices.getOrDefault("", 0) < FIRST_PRICES;
        }));
        boolean any = !prices.isEmpty();
        int bare = requireNonNullElse(prices.remove(""), 0);
        boolean plain = prices.size() == 1 && prices.values().iterator().next() >= bare;
        return new CatalogCurrency(plain ? prices.keySet().iterator().next() : null, false, any);
    }

    public static @Nullable String storedFor(Handle handle, int catalog) {
        List<String> found = new ArrayList<>(1);
        Sql.unchecked(() -> Sql.forEach(
                handle,
                "SELECT currency, currency_checksum FROM catalogs WHERE id = ? AND currency IS NOT NULL",
                row -> {
                    String code = row.getString(1);
                    DamagedDataException.unless(Checksums.add(catalog, code) == row.getInt(2), "a catalog's currency");
                    return found.add(code);
                },
                catalog));
        return found.isEmpty() ? null : found.get(0);
    }

    public static void save(Handle handle, int catalog, @Nullable String code) throws SQLException {
        Sql.update(
                handle,
                "UPDATE catalogs SET currency = ?, currency_checksum = ? WHERE id = ?",
                code,
                Checksums.add(catalog, code),
                catalog);
    }
}
