package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * An offer as a row. Nobody searches or sorts offers by their terms, so those are one value in MessagePack, which is
 * quicker to store than a column each: the count of terms and their values, the count of texts and their values, where
 * the cost came from, and then the extra columns.
 */
final class OfferRows implements RowFormat {
    private static final List<Field> TEXTS = Field.ALL.stream()
            .filter(field -> !field.isNumber() && field != Field.SKU && field != Field.CURRENCY)
            .toList();

    @Override
    public List<String> columns() {
        return List.of("id", "sku", "tied_to", "withdrawn", "terms", "checksum");
    }

    @Override
    public StoredProduct read(KeyedRow row) {
        byte[] terms = requireNonNull(row.getBytes(5));
        DamagedDataException.unless(checksum(row, terms) == row.getInt(6), "an offer's checksum");
        return ValueCodec.unpack(terms, in -> unpack(in, row.getLong(1), row.getText(2)));
    }

    @Override
    public void write(StoredProduct offer, KeyedRow row, MessageBufferPacker packer) {
        byte[] terms = ValueCodec.pack(packer, out -> pack(out, offer));
        row.setLong(1, offer.entity());
        row.setString(2, offer.product().sku());
        row.setInt(3, offer.facts().get(OfferTerm.TIE.field()) instanceof Value.Tie tie ? tie.product() : null);
        row.setBoolean(4, offer.facts().containsKey(OfferTerm.WITHDRAWN.field()));
        row.setBytes(5, terms);
        row.setInt(6, checksum(row, terms));
    }

    private static void pack(MessagePacker out, StoredProduct offer) throws IOException {
        out.packInt(OfferTerm.ALL.size());
        for (OfferTerm term : OfferTerm.ALL) {
            ValueCodec.write(out, offer.facts().get(term.field()));
        }
        out.packInt(TEXTS.size());
        for (Field field : TEXTS) {
            ValueCodec.writeText(out, (String) offer.product().get(field));
        }
        PriceOrigin origin = offer.origin();
        out.packLong(origin.job()).packInt(origin.row()).packLong(origin.millis());
        out.packBoolean(origin.lookedUp()).packInt(origin.previous());
        for (Map.Entry<String, String> column : offer.product().extra().entrySet()) {
            out.packString(column.getKey()).packString(column.getValue());
        }
    }

    private static StoredProduct unpack(MessageUnpacker in, long entity, String code) throws IOException {
        Map<FieldKey, Value> terms = new HashMap<>();
        for (int at = 0, count = in.unpackInt(); at < count; at++) {
            Value value = ValueCodec.read(in);
            if (value != null) {
                terms.put(OfferTerm.ALL.get(at).field(), value);
            }
        }
        Product.Builder listed = Product.builder(code);
        for (int at = 0, count = in.unpackInt(); at < count; at++) {
            listed.set(TEXTS.get(at), ValueCodec.readText(in));
        }
        PriceOrigin origin =
                new PriceOrigin(in.unpackLong(), in.unpackInt(), in.unpackLong(), in.unpackBoolean(), in.unpackInt());
        Map<String, String> extra = in.hasNext() ? new LinkedHashMap<>() : Map.of();
        while (in.hasNext()) {
            extra.put(in.unpackString(), in.unpackString());
        }
        return new StoredProduct(entity, listed.extra(extra).build(), false, origin, terms, null);
    }

    private static int checksum(KeyedRow row, byte[] terms) {
        int sum = Checksums.add(Checksums.of(terms) + Long.hashCode(row.getLong(1)), row.getText(2));
        return Checksums.add(sum + row.getInt(3), row.getBoolean(4));
    }
}
