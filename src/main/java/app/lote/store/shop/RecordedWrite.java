package app.lote.store.shop;

import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;

/**
 * A write as it is stored.
 *
 * @param arrived false while it is on its way, and for good if nobody can tell what became of it
 */
public record RecordedWrite(long job, int product, FieldWrite write, boolean arrived) {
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
