package app.lote.store.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Checksums;
import app.lote.store.db.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** The writes to one shop, within one transaction. Each is recorded before it is sent, and then settled in one of three ways. */
public final class WriteTable {
    private static final String SELECT = "SELECT id, arrived, sent, checksum FROM shop_writes WHERE ";

    private final Handle handle;
    private final int shop;
    private final AgreementTable links;

    public WriteTable(OpenBatch batch, int shop) {
        this.handle = batch.handle();
        this.shop = shop;
        this.links = new AgreementTable(handle, shop);
    }

    /** What that job has sent for the product. */
    public List<RecordedWrite> of(long job, int product) {
        List<RecordedWrite> writes = new ArrayList<>(2);
        scan(
                handle,
                "id BETWEEN ? AND ?",
                writes::add,
                RecordedWrite.idOf(job, ShopField.PRICE.slot(product)),
                RecordedWrite.idOf(job, ShopField.STOCK.slot(product)));
        return writes;
    }

    public RecordedWrite aboutToSend(long job, int product, FieldWrite write) {
        RecordedWrite recorded = new RecordedWrite(job, product, write, false);
        byte[] bytes = ShopCodec.toBytes(write);
        execute("INSERT INTO shop_writes VALUES (?, ?, FALSE, ?, ?)", recorded.id(), shop, bytes, Checksums.of(bytes));
        return recorded;
    }

    /** The shop has it, as {@code shown} says, and so it is agreed. */
    public void arrived(RecordedWrite recorded, FieldWrite shown) {
        byte[] bytes = ShopCodec.toBytes(shown);
        execute(
                "UPDATE shop_writes SET unsettled_in = NULL, arrived = TRUE, sent = ?, checksum = ? WHERE id = ?",
                bytes,
                Checksums.of(bytes),
                recorded.id());
        links.update(recorded.product(), shown.item().id(), shown.field(), old -> shown.onArrival());
    }

    /** It has changed nothing in the shop. */
    public void forget(RecordedWrite recorded) {
        execute("DELETE FROM shop_writes WHERE id = ?", recorded.id());
    }

    /** It may or may not have arrived, so no job sends it again by itself. */
    public void withhold(RecordedWrite recorded) {
        FieldWrite write = recorded.write();
        execute("UPDATE shop_writes SET unsettled_in = NULL WHERE id = ?", recorded.id());
        Value sent = write.after();
        if (sent != null) {
            links.update(recorded.product(), write.item().id(), write.field(), old -> old.withholding(sent, false));
        }
    }

    static void scan(Handle handle, String condition, Consumer<RecordedWrite> consumer, Object... arguments) {
        Sql.RowVisitor reader = row -> {
            int slot = (int) row.getLong(1);
            byte[] bytes = Checksums.verified(row.getBytes(3), row.getInt(4), "a write to a shop");
            consumer.accept(new RecordedWrite(
                    row.getLong(1) >> Integer.SIZE,
                    ShopField.productInSlot(slot),
                    ShopCodec.fieldWrite(ShopField.inSlot(slot), bytes),
                    row.getBoolean(2)));
            return true;
        };
        Sql.unchecked(() -> Sql.scan(handle, SELECT + condition, reader, arguments));
    }

    private void execute(String sql, Object... arguments) {
        Sql.unchecked(() -> Sql.update(handle, sql, arguments));
    }
}
