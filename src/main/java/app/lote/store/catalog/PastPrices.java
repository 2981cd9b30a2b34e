package app.lote.store.catalog;

import app.lote.model.catalog.PricePoint;
import app.lote.model.job.JobStatus;
import app.lote.model.source.Pricing;
import app.lote.store.job.JobRows;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Price history. A product's present price stands in the product, so a first import writes nothing here. */
final class PastPrices {
    private PastPrices() {}

    static void append(Handle handle, Map<Long, StoredProduct> replaced) throws SQLException {
        if (replaced.isEmpty()) {
            return;
        }
        try (PreparedStatement insert =
                handle.getConnection().prepareStatement("INSERT INTO past_prices VALUES (?, ?, ?, ?, ?, ?, ?)")) {
            for (Map.Entry<Long, StoredProduct> entry : replaced.entrySet()) {
                StoredProduct old = entry.getValue();
                insert.setLong(1, entry.getKey());
                insert.setLong(2, old.id());
                insert.setBigDecimal(3, old.product().price());
                insert.setString(4, old.product().currency());
                insert.setLong(5, old.origin().key());
                insert.setLong(6, old.origin().millis());
                insert.setBoolean(7, old.origin().lookedUp());
                insert.executeUpdate();
            }
        }
    }

    /** Takes the price that a row replaced out of the past, and tells where it had come from. */
    static StoredProduct.PriceOrigin reinstate(Handle handle, long replacedBy) throws SQLException {
        try (PreparedStatement query = handle.getConnection()
                .prepareStatement("SELECT * FROM OLD TABLE (DELETE FROM past_prices WHERE id = ?)")) {
            query.setLong(1, replacedBy);
            ResultSet row = query.executeQuery();
            return row.next() ? StoredProduct.PriceOrigin.read(row) : StoredProduct.PriceOrigin.NONE;
        }
    }

    /** Oldest first, and the present price last. */
    static List<PricePoint> history(Handle handle, long productId) {
        Map<Long, JobStatus> imports = new HashMap<>();
        return handle.select("""
                        SELECT price, currency, priced_by, priced_at, looked_up, id AS place
                        FROM past_prices WHERE product = ?
                        UNION ALL
                        SELECT price, currency, priced_by, priced_at, looked_up, NULL
                        FROM products WHERE id = ? AND price IS NOT NULL
                        ORDER BY priced_at, place NULLS LAST""", productId, productId)
                .map((row, context) -> {
                    StoredProduct.PriceOrigin origin = StoredProduct.PriceOrigin.read(row);
                    JobStatus job =
                            imports.computeIfAbsent(RowKey.importOf(origin.key()), id -> JobRows.get(handle, id));
                    return new PricePoint(
                            row.getBigDecimal("price"),
                            row.getString("currency"),
                            Instant.ofEpochMilli(origin.millis()),
                            job.id(),
                            job.file().name(),
                            RowKey.rowOf(origin.key()),
                            (origin.lookedUp() ? job.options().pricing() : Pricing.SHEET).label());
                })
                .list();
    }
}
