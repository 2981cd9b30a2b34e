package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.Value;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The history of products' prices and offers' costs. The present one stands in its own row, so a first import writes nothing here. */
public final class PastPrices {
    private static final KeyedTable TABLE = new KeyedTable(
            "past_prices",
            Stream.of(List.of("id", "price", "currency", "checksum"), PriceOrigin.COLUMNS)
                    .flatMap(List::stream)
                    .toList());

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
        AtomicLong id = new AtomicLong(Entity.of(catalog, after));
        TABLE.insert(handle, entries, (entry, row) -> {
            row.setLong(1, id.incrementAndGet());
            row.setBigDecimal(2, entry.price().amount());
            row.setString(3, entry.price().currency());
            row.setInt(4, entry.checksum());
            entry.origin().write(row, 5);
        });
    }

    public static Entry get(Handle handle, int catalog, int number) throws SQLException {
        List<Entry> found = new ArrayList<>(1);
        long id = Entity.of(catalog, number);
        TABLE.scan(handle, id, id, row -> found.add(read(row)));
        DamagedDataException.unless(!found.isEmpty(), "a past price is missing");
        return found.get(0);
    }

    /** Oldest first, and the present price last. */
    static List<Entry> of(Handle handle, StoredProduct stored) throws SQLException {
        List<Entry> history = new ArrayList<>();
        Value.Price present = StoredProduct.amountOf(stored.entity(), stored.state(true));
        if (present != null) {
            history.add(new Entry(present, stored.origin()));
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
        TABLE.scan(handle, Entity.of(catalog, 1), Entity.lastOf(catalog), row -> {
            DamagedDataException.unless(read(row).origin().previous() < count.incrementAndGet(), "a past price's link");
            return true;
        });
        return count.get();
    }

    private static Entry read(KeyedRow row) {
        Entry entry = new Entry(
                new Value.Price(requireNonNull(row.getBigDecimal(2)), row.getString(3)), PriceOrigin.read(row, 5));
        DamagedDataException.unless(entry.checksum() == row.getInt(4), "a past price's checksum");
        return entry;
    }
}
