package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.Value;
import app.lote.model.cost.Listing;
import app.lote.model.cost.PastOffer;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * What offers were before each batch that added, withdrew or brought back some, or changed their costs. {@link PastPrices}
 * answers for one offer, and this for a whole list at once. It is never pruned, and an undo writes nothing here.
 */
@SuppressWarnings("EnumOrdinal") // a listing's place is part of the stored format
public final class PastOffers {
    private static final KeyedTable TABLE = new KeyedTable("past_offers", List.of("id", "job", "offers", "checksum"));
    private static final Listing[] LISTINGS = Listing.values();

    private final Map<Integer, List<PastOffer>> bySupplier = new HashMap<>();

    /** One stored batch, which is unpacked only if it is asked for. */
    public static final class Batch {
        private final long job;
        private final byte[] bytes;
        private final int checksum;

        private Batch(KeyedRow row) {
            this.job = row.getLong(2);
            this.bytes = requireNonNull(row.getBytes(3));
            this.checksum = row.getInt(4);
        }

        public long job() {
            return job;
        }

        /** In the order of their changes. */
        public List<PastOffer> offers() {
            verify();
            return ValueCodec.unpack(bytes, PastOffers::read);
        }

        private boolean verify() {
            DamagedDataException.unless(checksumOf(job, bytes) == checksum, "a list's past offers");
            return true;
        }
    }

    /** Takes any entity's changes, and keeps those that belong here. {@code earlier} gives a term from before them. */
    public void note(long entity, List<FieldChange> changes, Function<OfferTerm, @Nullable Value> earlier) {
        PastOffer past = PastOffer.of(entity, changes, earlier);
        if (past != null) {
            bySupplier
                    .computeIfAbsent(Entity.catalog(entity), first -> new ArrayList<>())
                    .add(past);
        }
    }

    /** Stores what has been noted, beside that record of the journal. */
    public void save(Handle handle, long record, long job) throws SQLException {
        TABLE.insert(handle, List.copyOf(bySupplier.entrySet()), (noted, row) -> {
            byte[] bytes = ValueCodec.pack(out -> write(out, noted.getValue()));
            row.setLong(1, Entity.of(noted.getKey(), Math.toIntExact(record)));
            row.setLong(2, job);
            row.setBytes(3, bytes);
            row.setInt(4, checksumOf(job, bytes));
        });
    }

    /** Oldest first. */
    public static List<Batch> of(Handle handle, int supplier) throws SQLException {
        List<Batch> batches = new ArrayList<>();
        TABLE.scan(handle, Entity.of(supplier, 0), Entity.lastOf(supplier), row -> batches.add(new Batch(row)));
        return batches;
    }

    static void verify(Handle handle, int supplier) throws SQLException {
        TABLE.scan(handle, Entity.of(supplier, 0), Entity.lastOf(supplier), row -> new Batch(row).verify());
    }

    private static int checksumOf(long job, byte[] bytes) {
        return Checksums.add(Checksums.of(bytes), job);
    }

    /** For each: its number, its listing or -1, whether its cost changed, and if so that cost. */
    private static void write(MessagePacker out, List<PastOffer> offers) throws IOException {
        for (PastOffer past : offers) {
            out.packInt(past.number())
                    .packInt(past.listing() == null ? -1 : past.listing().ordinal())
                    .packBoolean(past.costChanged());
            if (past.costChanged()) {
                ValueCodec.write(out, past.cost());
            }
        }
    }

    private static List<PastOffer> read(MessageUnpacker in) throws IOException {
        List<PastOffer> offers = new ArrayList<>();
        while (in.hasNext()) {
            int number = in.unpackInt();
            int listing = in.unpackInt();
            boolean costChanged = in.unpackBoolean();
            offers.add(new PastOffer(
                    number,
                    listing < 0 ? null : LISTINGS[listing],
                    costChanged,
                    costChanged ? (Value.Price) ValueCodec.read(in) : null));
        }
        return offers;
    }
}
