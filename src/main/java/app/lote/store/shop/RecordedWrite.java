package app.lote.store.shop;

import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;
import java.time.Instant;

/**
 * A write as it is stored.
 *
 * @param arrived false while it is on its way, and for good if nobody can tell what became of it
 * @param settled false while the shop has to be asked about it
 * @param awaitedUntil until when a shop that was slow to reply may still apply it
 */
public record RecordedWrite(
        long job, int product, FieldWrite write, boolean arrived, boolean settled, Instant awaitedUntil) {
    public RecordedWrite awaiting(Instant until) {
        return new RecordedWrite(job, product, write, arrived, settled, until);
    }

    public ShopField field() {
        return write.field();
    }

    long id() {
        return idOf(job, product);
    }

    static long idOf(long job, int product) {
        return (job << Integer.SIZE) + product;
    }
}
