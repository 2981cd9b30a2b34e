package app.lote.store.catalog;

import app.lote.store.db.KeyedRow;
import java.util.List;
import org.msgpack.core.MessageBufferPacker;

/** How products, or offers, stand in the rows of their table. */
sealed interface RowFormat permits ProductRows, OfferRows {
    /** In the order in which {@link #read} and {@link #write} take them. */
    List<String> columns();

    StoredProduct read(KeyedRow row);

    /** The packer is only lent, as a buffer. */
    void write(StoredProduct stored, KeyedRow row, MessageBufferPacker packer);
}
