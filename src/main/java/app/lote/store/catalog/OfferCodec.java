package app.lote.store.catalog;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * An offer in MessagePack: its code, the count of terms up to its last and their values, the count of texts and their values, where the
 * cost came from, and then the extra columns.
 */
@SuppressWarnings("EnumOrdinal") // a term's place is part of the stored format
final class OfferCodec {
    private static final Field[] TEXTS = Field.ALL.stream()
            .filter(field -> !field.isNumber() && field != Field.SKU && field != Field.CURRENCY)
            .toArray(Field[]::new);
    private static final FieldKey[] TERMS =
            OfferTerm.ALL.stream().map(OfferTerm::field).toArray(FieldKey[]::new);

    private static final int BRIEF_TERMS = OfferTerm.INCLUDED.ordinal() + 1;

    private OfferCodec() {}

    static void write(MessagePacker out, StoredProduct offer) throws IOException {
        out.packString(offer.product().sku());
        int count = 0;
        for (int left = offer.facts().size(); left > 0 && count < TERMS.length; count++) {
            left -= offer.facts().containsKey(TERMS[count]) ? 1 : 0;
        }
        out.packInt(count);
        for (int at = 0; at < count; at++) {
            ValueCodec.write(out, offer.facts().get(TERMS[at]));
        }
        out.packInt(TEXTS.length);
        for (Field field : TEXTS) {
            ValueCodec.writeText(out, (String) offer.product().get(field));
        }
        offer.origin().pack(out);
        for (Map.Entry<String, String> column : offer.product().extra().entrySet()) {
            out.packString(column.getKey()).packString(column.getValue());
        }
    }

    static String readCode(MessageUnpacker in) throws IOException {
        return in.unpackString();
    }

    static boolean readBrief(MessageUnpacker in, int number, OfferTable.BriefVisitor visitor) throws IOException {
        String code = readCode(in);
        Value[] terms = new Value[BRIEF_TERMS];
        for (int at = 0, count = Math.min(in.unpackInt(), BRIEF_TERMS); at < count; at++) {
            terms[at] = ValueCodec.read(in);
        }
        visitor.visit(number, code, term -> terms[term.ordinal()]);
        return true;
    }

    static StoredProduct read(MessageUnpacker in, long entity) throws IOException {
        Product.Builder listed = Product.builder(readCode(in));
        Map<FieldKey, Value> terms = new HashMap<>(TERMS.length);
        for (int at = 0, count = in.unpackInt(); at < count; at++) {
            Value value = ValueCodec.read(in);
            if (value != null) {
                terms.put(TERMS[at], value);
            }
        }
        for (int at = 0, count = in.unpackInt(); at < count; at++) {
            listed.set(TEXTS[at], ValueCodec.readText(in));
        }
        PriceOrigin origin = PriceOrigin.unpack(in);
        if (in.hasNext()) {
            Map<String, String> extra = new LinkedHashMap<>();
            while (in.hasNext()) {
                extra.put(in.unpackString(), in.unpackString());
            }
            listed.extra(extra);
        }
        return new StoredProduct(entity, listed.build(), false, origin, terms, null);
    }
}
