package app.lote.store.catalog;

import app.lote.store.db.Checksums;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Where a price came from, and the link to the price before it.
 *
 * @param job 0 if the product has no price
 * @param lookedUp whether it is the price source's, not the sheet's
 * @param previous the number of the previous price in {@link PastPrices}, or 0
 */
public record PriceOrigin(long job, int row, long millis, boolean lookedUp, int previous) {
    public static final PriceOrigin NONE = unpriced(0);
    static final String COLUMNS = "priced_by, priced_at, looked_up, past_price";
    static final int COLUMN_COUNT = 4;

    public static PriceOrigin unpriced(int previous) {
        return new PriceOrigin(0, 0, 0, false, previous);
    }

    static PriceOrigin read(ResultSet row, int first) throws SQLException {
        long pricedBy = row.getLong(first);
        return new PriceOrigin(
                pricedBy >> Integer.SIZE,
                (int) pricedBy,
                row.getLong(first + 1),
                row.getBoolean(first + 2),
                row.getInt(first + 3));
    }

    void bind(PreparedStatement statement, int first) throws SQLException {
        statement.setLong(first, (job << Integer.SIZE) | row);
        statement.setLong(first + 1, millis);
        statement.setBoolean(first + 2, lookedUp);
        statement.setInt(first + 3, previous);
    }

    int addTo(int checksum) {
        return Checksums.add(checksum, ((job * 31 + row) * 31 + previous) * 31 + millis + (lookedUp ? 1 : 0));
    }
}
