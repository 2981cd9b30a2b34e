package app.lote.store.shop;

import app.lote.model.shop.Agreement;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Checksums;
import app.lote.store.db.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The writes to one shop, within one transaction. Each is recorded before it is sent, and then settled in one of three ways. */
public final class WriteTable {
    private static final String SELECT =
            "SELECT id, arrived, sent, checksum, field, unsettled_in IS NULL, awaited_until FROM shop_writes WHERE ";

    private final Handle handle;
    private final int shop;
    private final AgreementTable agreements;

    public WriteTable(OpenBatch batch, int shop) {
        this.handle = batch.handle();
        this.shop = shop;
        this.agreements = new AgreementTable(handle, shop);
    }

    /** What that job has sent for the product. */
    public List<RecordedWrite> of(long job, int product) {
        List<RecordedWrite> writes = new ArrayList<>(2);
        scan(handle, "id = ?", writes::add, RecordedWrite.idOf(job, product));
        return writes;
    }

    /** It replaces an earlier try of the same job. */
    public RecordedWrite aboutToSend(long job, int product, FieldWrite write) {
        RecordedWrite recorded = new RecordedWrite(job, product, write, false, false, Instant.EPOCH);
        byte[] bytes = ShopCodec.toBytes(write);
        execute(
                "MERGE INTO shop_writes VALUES (?, ?, ?, 0, FALSE, ?, ?)",
                recorded.id(),
                write.field().key(),
                shop,
                bytes,
                Checksums.of(bytes));
        return recorded;
    }

    /** The write has arrived, and its value is now the agreed one. {@code shown} differs if the shop altered the value. */
    public void arrived(RecordedWrite recorded, FieldWrite shown) {
        byte[] bytes = ShopCodec.toBytes(shown);
        change(
                recorded,
                "UPDATE shop_writes SET unsettled_in = NULL, arrived = TRUE, sent = ?, checksum = ?",
                bytes,
                Checksums.of(bytes));
        agreements.update(recorded.product(), shown.item().id(), shown.field(), old -> shown.onArrival());
    }

    /** Whichever job comes next waits for it until then too. */
    public void await(RecordedWrite recorded, Instant until) {
        change(recorded, "UPDATE shop_writes SET awaited_until = ?", until.toEpochMilli());
    }

    /** For a price that has arrived. While customers pay another, it stays unsettled, so that a later job repairs it. */
    public void noteInForce(RecordedWrite recorded, boolean inForce) {
        change(recorded, "UPDATE shop_writes SET unsettled_in = " + (inForce ? "NULL" : shop));
    }

    /** It has changed nothing in the shop. */
    public void forget(RecordedWrite recorded) {
        change(recorded, "DELETE FROM shop_writes");
    }

    /** It may or may not have arrived, so no job sends it again by itself. */
    public void withhold(RecordedWrite recorded) {
        FieldWrite write = recorded.write();
        change(recorded, "UPDATE shop_writes SET unsettled_in = NULL");
        agreements.update(
                recorded.product(),
                write.item().id(),
                write.field(),
                old -> write.withheldIn(old, Agreement.Cause.LOST_REPLY));
    }

    static void scan(Handle handle, String condition, Consumer<RecordedWrite> consumer, Object... arguments) {
        Sql.RowVisitor reader = row -> {
            byte[] bytes = Checksums.verified(row.getBytes(3), row.getInt(4), "a write to a shop");
            consumer.accept(new RecordedWrite(
                    row.getLong(1) >> Integer.SIZE,
                    (int) row.getLong(1),
                    ShopCodec.fieldWrite(ShopCodec.constant(ShopField.class, row.getString(5)), bytes),
                    row.getBoolean(2),
                    row.getBoolean(6),
                    Instant.ofEpochMilli(row.getLong(7))));
            return true;
        };
        Sql.unchecked(() -> Sql.scan(handle, SELECT + condition, reader, arguments));
    }

    private void change(RecordedWrite recorded, String statement, Object... arguments) {
        execute(
                statement + " WHERE id = ? AND field = ?",
                Stream.concat(
                                Stream.of(arguments),
                                Stream.of(recorded.id(), recorded.field().key()))
                        .toArray());
    }

    private void execute(String sql, Object... arguments) {
        Sql.unchecked(() -> Sql.update(handle, sql, arguments));
    }
}
