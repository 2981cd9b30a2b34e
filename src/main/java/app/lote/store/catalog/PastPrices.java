package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.model.change.Value;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Handle;

/** Price history. A product's present price stands in the product, so a first import writes nothing here. */
public final class PastPrices {
    private static final String SELECT =
            "SELECT price, currency, " + PriceOrigin.COLUMNS + ", checksum FROM past_prices WHERE id BETWEEN ? AND ?";

    private PastPrices() {}

    public record Entry(Value.Price price, PriceOrigin origin) {
        private int checksum() {
            return origin.addTo(Checksums.add(Checksums.add(0, price.amount()), price.currency()));
        }
    }

    public static int lastNumber(Handle handle, int catalog) throws SQLException {
        return Entity.number(Sql.lastId(handle, "past_prices", Entity.of(catalog, 0), Entity.lastOf(catalog)));
    }

    /** The entries take the numbers that follow {@code after}. */
    public static void append(Handle handle, int catalog, int after, List<Entry> entries) throws SQLException {
        if (entries.isEmpty()) {
            return;
        }
        try (PreparedStatement insert =
                handle.getConnection().prepareStatement("INSERT INTO past_prices VALUES (?, ?, ?, ?, ?, ?, ?, ?)")) {
            long id = Entity.of(catalog, after);
            for (Entry entry : entries) {
                insert.setLong(1, ++id);
                insert.setBigDecimal(2, entry.price().amount());
                insert.setString(3, entry.price().currency());
                entry.origin().bind(insert, 4);
                insert.setInt(8, entry.checksum());
                insert.executeUpdate();
            }
        }
    }

    public static Entry get(Handle handle, int catalog, int number) throws SQLException {
        List<Entry> found = new ArrayList<>(1);
        long id = Entity.of(catalog, number);
        Sql.forEach(handle, SELECT, row -> found.add(read(row)), id, id);
        DamagedDataException.unless(!found.isEmpty(), "a past price is missing");
        return found.get(0);
    }

    /** Oldest first, and the present price last. */
    static List<Entry> of(Handle handle, StoredProduct stored) throws SQLException {
        List<Entry> history = new ArrayList<>();
        BigDecimal price = stored.product().price();
        if (price != null) {
            history.add(new Entry(new Value.Price(price, stored.product().currency()), stored.origin()));
        }
        for (int number = stored.origin().previous(); number != 0; ) {
            Entry entry = get(handle, Entity.catalog(stored.entity()), number);
            history.add(entry);
            number = entry.origin().previous();
        }
        Collections.reverse(history);
        return history;
    }

    /** Reads every entry, and returns how many there are. */
    static int verify(Handle handle, int catalog) throws SQLException {
        AtomicInteger count = new AtomicInteger();
        Sql.scan(
                handle,
                SELECT,
                row -> {
                    DamagedDataException.unless(
                            read(row).origin().previous() < count.incrementAndGet(), "a past price's link");
                    return true;
                },
                Entity.of(catalog, 1),
                Entity.lastOf(catalog));
        return count.get();
    }

    private static Entry read(ResultSet row) throws SQLException {
        Entry entry = new Entry(new Value.Price(row.getBigDecimal(1), row.getString(2)), PriceOrigin.read(row, 3));
        DamagedDataException.unless(entry.checksum() == row.getInt(7), "a past price's checksum");
        return entry;
    }
}
