package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.StoredJson;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.ArrayValue;

/** Format 2's fields, values and rows as format 3 has them. Format 2 kept an offer as a product whose price was its cost. */
final class Format2Facts {
    private static final Map<String, OfferTerm> TERMS = Map.of(
            "price", OfferTerm.COST,
            "stock", OfferTerm.STOCK,
            "tax", OfferTerm.TAX,
            "tie", OfferTerm.TIE,
            "withdrawn", OfferTerm.WITHDRAWN);

    private Format2Facts() {}

    static FieldKey key(long entity, String field) {
        OfferTerm term = Entity.isOffer(entity) ? TERMS.get(field) : null;
        return term != null ? term.field() : FieldKey.named(field);
    }

    static FieldChange change(long entity, Format2Entry.Change change) {
        FieldKey key = key(entity, change.field());
        return new FieldChange(key, value(key, change.before()), value(key, change.after()));
    }

    static @Nullable Value value(FieldKey key, byte[] bytes) {
        org.msgpack.value.Value old = ValueCodec.unpack(bytes, MessageUnpacker::unpackValue);
        return value(key, old);
    }

    static StoredProduct stored(Format2Product old) {
        boolean offer = Entity.isOffer(old.entity());
        Product.Builder product = Product.builder("");
        for (int at = 0; at < Format2Product.FIELDS.size(); at++) {
            product.set(Field.ALL.get(at), old.values().get(at));
        }
        if (old.extra() != null) {
            product.extra(StoredJson.readTexts(old.extra()));
        }
        PriceOrigin origin = old.origin().upgraded();
        Product listed = product.build();
        if (!offer) {
            return new StoredProduct(old.entity(), listed, old.locked(), origin);
        }
        Product texts =
                listed.withPrice(null, null).toBuilder().set(Field.STOCK, null).build();
        return new StoredProduct(old.entity(), texts, false, origin, termsOf(listed, old.terms()), null);
    }

    private static Map<FieldKey, Value> termsOf(Product listed, Format2Product.Terms old) {
        Map<FieldKey, Value> terms = new HashMap<>();
        BigDecimal cost = listed.price();
        BigDecimal stock = listed.stock();
        if (cost != null) {
            terms.put(OfferTerm.COST.field(), new Value.Price(cost, listed.currency()));
        }
        if (stock != null) {
            terms.put(OfferTerm.STOCK.field(), new Value.Quantity(stock));
        }
        if (old.tax() != null) {
            terms.put(OfferTerm.TAX.field(), new Value.Quantity(old.tax()));
        }
        if (old.tiedTo() != null) {
            terms.put(OfferTerm.TIE.field(), new Value.Tie(old.tiedTo()));
        }
        if (old.withdrawn()) {
            terms.put(OfferTerm.WITHDRAWN.field(), Value.Flag.ON);
        }
        return terms;
    }

    private static @Nullable Value value(FieldKey key, org.msgpack.value.Value old) {
        if (old.isStringValue()) {
            return new Value.Text(requireNonNull(Format2Values.textOf(old)));
        }
        if (!old.isArrayValue()) {
            return old.isNilValue() ? null : Value.Flag.ON;
        }
        ArrayValue items = old.asArrayValue();
        BigDecimal number = Format2Values.numberOf(items);
        if (key.equals(OfferTerm.TIE.field())) {
            return new Value.Tie(number.intValueExact());
        }
        return items.size() == 2
                ? new Value.Quantity(number)
                : new Value.Price(number, Format2Values.textOf(items.get(2)));
    }
}
