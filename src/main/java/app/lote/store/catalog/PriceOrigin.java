package app.lote.store.catalog;

import app.lote.store.db.Checksums;
import app.lote.store.db.KeyedRow;
import java.io.IOException;
import java.util.List;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * Where a price came from, and the link to the price before it.
 *
 * @param job 0 if the product has no price
 * @param lookedUp whether it is the price source's, not the sheet's
 * @param previous the number of the previous price in {@link PastPrices}, or 0
 */
public record PriceOrigin(long job, int row, long millis, boolean lookedUp, int previous) {
    public static final PriceOrigin NONE = unpriced(0);
    static final List<String> COLUMNS = List.of("priced_by", "priced_at", "looked_up", "past_price");

    public static PriceOrigin unpriced(int previous) {
        return new PriceOrigin(0, 0, 0, false, previous);
    }

    static PriceOrigin read(KeyedRow row, int first) {
        long pricedBy = row.getLong(first);
        return new PriceOrigin(
                pricedBy >> Integer.SIZE,
                (int) pricedBy,
                row.getLong(first + 1),
                row.getBoolean(first + 2),
                row.getInt(first + 3));
    }

    void write(KeyedRow stored, int first) {
        stored.setLong(first, (job << Integer.SIZE) | row);
        stored.setLong(first + 1, millis);
        stored.setBoolean(first + 2, lookedUp);
        stored.setInt(first + 3, previous);
    }

    static PriceOrigin unpack(MessageUnpacker in) throws IOException {
        return new PriceOrigin(in.unpackLong(), in.unpackInt(), in.unpackLong(), in.unpackBoolean(), in.unpackInt());
    }

    void pack(MessagePacker out) throws IOException {
        out.packLong(job).packInt(row).packLong(millis).packBoolean(lookedUp).packInt(previous);
    }

    int addTo(int checksum) {
        return Checksums.add(checksum, ((job * 31 + row) * 31 + previous) * 31 + millis + (lookedUp ? 1 : 0));
    }
}
