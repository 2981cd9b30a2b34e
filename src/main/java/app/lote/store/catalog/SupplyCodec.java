package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.Derived;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/** A product's hidden facts by name, and then its {@link Supply} if it has one, in MessagePack. */
final class SupplyCodec {
    private static final Product BLANK = Product.builder("").build();

    private SupplyCodec() {}

    static void write(MessagePacker out, StoredProduct stored) throws IOException {
        out.packInt(stored.facts().size());
        for (Map.Entry<FieldKey, Value> fact : stored.facts().entrySet()) {
            ValueCodec.write(out.packString(fact.getKey().name()), fact.getValue());
        }
        Supply supply = stored.supply();
        if (supply == null) {
            return;
        }
        out.packInt(supply.offers().size());
        for (long offer : supply.offers()) {
            out.packLong(offer);
        }
        ValueCodec.write(out, supply.statedPrice());
        ValueCodec.write(out, supply.statedStock());
        Derived derived = supply.derived();
        out.packInt(derived.offers()).packBoolean(derived.listed()).packLong(derived.best());
        ValueCodec.write(out, derived.cost());
        writeNumber(out, derived.vat());
        ValueCodec.write(out, derived.price());
        out.packBoolean(derived.waits());
        writeNumber(out, derived.stock());
        out.packBoolean(derived.counted());
        writeNumber(out, derived.own());
    }

    private static void writeNumber(MessagePacker out, @Nullable BigDecimal number) throws IOException {
        ValueCodec.write(out, number == null ? null : new Value.Quantity(number));
    }

    private static @Nullable BigDecimal readNumber(MessageUnpacker in) throws IOException {
        return ValueCodec.read(in) instanceof Value.Quantity quantity ? quantity.number() : null;
    }

    /** Adds both to a product that has neither. */
    static StoredProduct read(MessageUnpacker in, StoredProduct plain) throws IOException {
        Map<FieldKey, Value> facts = readFacts(in);
        return new StoredProduct(
                plain.entity(),
                plain.product(),
                plain.locked(),
                plain.origin(),
                facts,
                in.hasNext() ? readSupply(in) : null);
    }

    /** As a product with no fields, for a reader that needs none. */
    static ProductState readAlone(byte[] bytes) {
        return ValueCodec.unpack(
                bytes, in -> new ProductState(BLANK, true, false, readFacts(in), in.hasNext() ? readSupply(in) : null));
    }

    /** Most products have one at most, for which the smallest kind of map will do. */
    static Map<FieldKey, Value> readFacts(MessageUnpacker in) throws IOException {
        int count = in.unpackInt();
        if (count == 1) {
            return Map.of(FieldKey.named(in.unpackString()), requireNonNull(ValueCodec.read(in)));
        }
        Map<FieldKey, Value> facts = count == 0 ? Map.of() : new HashMap<>();
        for (; count > 0; count--) {
            facts.put(FieldKey.named(in.unpackString()), requireNonNull(ValueCodec.read(in)));
        }
        return facts;
    }

    private static Supply readSupply(MessageUnpacker in) throws IOException {
        List<Long> offers = new ArrayList<>(1);
        for (int count = in.unpackInt(); count > 0; count--) {
            offers.add(in.unpackLong());
        }
        return new Supply(
                offers,
                ValueCodec.read(in),
                ValueCodec.read(in),
                new Derived(
                        in.unpackInt(),
                        in.unpackBoolean(),
                        in.unpackLong(),
                        (Value.Price) ValueCodec.read(in),
                        readNumber(in),
                        (Value.Price) ValueCodec.read(in),
                        in.unpackBoolean(),
                        readNumber(in),
                        in.unpackBoolean(),
                        readNumber(in)));
    }
}
