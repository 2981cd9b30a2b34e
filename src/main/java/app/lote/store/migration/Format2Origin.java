package app.lote.store.migration;

import app.lote.store.catalog.PriceOrigin;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a price came from, in the four columns that format 2's products, offers and past prices share.
 *
 * @param previous the number of the past price before it, or 0
 */
record Format2Origin(long job, int row, long millis, boolean lookedUp, int previous) {
    static final Format2Origin NONE = new Format2Origin(0, 0, 0, false, 0);

    static Format2Origin read(ResultSet row) throws SQLException {
        long pricedBy = row.getLong("priced_by");
        return new Format2Origin(
                Format2Values.ownerOf(pricedBy),
                (int) pricedBy,
                row.getLong("priced_at"),
                row.getBoolean("looked_up"),
                row.getInt("past_price"));
    }

    PriceOrigin upgraded() {
        return new PriceOrigin(job, row, millis, lookedUp, previous);
    }

    List<Object> columns() {
        return List.of(Format2Values.key(job, row), millis, lookedUp, previous);
    }

    int addTo(int checksum) {
        return Format2Values.add(checksum, ((job * 31 + row) * 31 + previous) * 31 + millis + (lookedUp ? 1 : 0));
    }

    int checksumOfPastPrice(BigDecimal price, @Nullable String currency) {
        return addTo(Format2Values.add(Format2Values.add(0, price), currency));
    }
}
