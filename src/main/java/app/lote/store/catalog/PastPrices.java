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
import org.jdbi.v3.core.Handle;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;

/**
 * The history of products' prices and offers' costs. The present one stands in its own row, so a first import writes
 * nothing here. Entries are numbered within their catalog, and several share a row, since H2's cost is by the row.
 */
public final class PastPrices {
    /** To read one entry, its whole row is unpacked. */
    public static final int ENTRIES_A_ROW = 32;

    private static final KeyedTable TABLE = new KeyedTable("past_prices", List.of("id", "entries", "checksum"));

    private PastPrices() {}

    public record Entry(Value.Price price, PriceOrigin origin) {}

    public static int lastNumber(Handle handle, int catalog) throws SQLException {
        return Entity.number(Sql.lastId(handle, "past_prices", Entity.of(catalog, 0), Entity.lastOf(catalog)));
    }

    /** The entries take the numbers that follow {@code after}. */
    public static void append(Handle handle, int catalog, int after, List<Entry> entries) throws SQLException {
        List<List<Entry>> rows = new ArrayList<>();
        for (int from = 0; from < entries.size(); from += ENTRIES_A_ROW) {
            rows.add(entries.subList(from, Math.min(entries.size(), from + ENTRIES_A_ROW)));
        }
        AtomicLong id = new AtomicLong(Entity.of(catalog, after));
        MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
        TABLE.insert(handle, rows, (some, row) -> {
            byte[] bytes = ValueCodec.pack(packer, out -> {
                for (Entry entry : some) {
                    ValueCodec.write(out, entry.price());
                    entry.origin().pack(out);
                }
            });
            row.setLong(1, id.addAndGet(some.size()));
            row.setBytes(2, bytes);
            row.setInt(3, checksumOf(id.get(), bytes));
        });
    }

    public static Entry get(Handle handle, int catalog, int number) throws SQLException {
        List<Entry> found = new ArrayList<>(1);
        TABLE.scan(handle, Entity.of(catalog, number), Entity.lastOf(catalog), row -> {
            List<Entry> entries = read(row);
            int at = entries.size() - 1 - (Entity.number(row.getLong(1)) - number);
            if (at >= 0) {
                found.add(entries.get(at));
            }
            return false;
        });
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
            for (Entry entry : read(row)) {
                DamagedDataException.unless(entry.origin().previous() < count.incrementAndGet(), "a past price's link");
            }
            DamagedDataException.unless(count.get() == Entity.number(row.getLong(1)), "a past price is missing");
            return true;
        });
        return count.get();
    }

    private static List<Entry> read(KeyedRow row) {
        byte[] bytes = requireNonNull(row.getBytes(2));
        DamagedDataException.unless(checksumOf(row.getLong(1), bytes) == row.getInt(3), "a past price's checksum");
        return ValueCodec.unpack(bytes, in -> {
            List<Entry> entries = new ArrayList<>(ENTRIES_A_ROW);
            while (in.hasNext()) {
                entries.add(new Entry((Value.Price) requireNonNull(ValueCodec.read(in)), PriceOrigin.unpack(in)));
            }
            return entries;
        });
    }

    private static int checksumOf(long id, byte[] bytes) {
        return Checksums.add(Checksums.of(bytes), id);
    }
}
