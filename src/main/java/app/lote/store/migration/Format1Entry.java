package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.h2.mvstore.DataUtils;
import org.jspecify.annotations.Nullable;
import org.msgpack.value.Value;

/**
 * One entry of a format-1 journal, with its decoder. A key is an import's number times 2^24 plus a row's.
 *
 * @param previous the key of the row that had last saved the product or found it unchanged, or 0
 * @param after null if the row changed nothing; without the description and extra columns that did not change
 * @param before null then too, and for a new product
 */
record Format1Entry(
        long key,
        long productId,
        long previous,
        @Nullable Product after,
        @Nullable Product before) {
    private static final int ROW_BITS = 24;

    /** The values are by field, as format 2 names and holds them. */
    record Product(String sku, @Nullable String name, Map<String, Value> values) {}

    static long importOf(long key) {
        return key >> ROW_BITS;
    }

    static int rowOf(long key) {
        return (int) (key & ((1 << ROW_BITS) - 1));
    }

    static long firstKey(long importId) {
        return importId << ROW_BITS;
    }

    /** In H2's variable-length numbers and strings. Lengths are stored plus one, so that 0 can mean null. */
    static List<Format1Entry> decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<Format1Entry> entries = new ArrayList<>();
        while (in.hasRemaining()) {
            long key = DataUtils.readVarLong(in);
            long productId = DataUtils.readVarLong(in);
            long previous = DataUtils.readVarLong(in);
            int products = DataUtils.readVarInt(in);
            Product after = products > 0 ? readProduct(in) : null;
            entries.add(new Format1Entry(key, productId, previous, after, products > 1 ? readProduct(in) : null));
        }
        return entries;
    }

    List<Format2Entry.Change> changes() {
        List<Format2Entry.Change> changes = new ArrayList<>();
        if (after == null) {
            return changes;
        }
        if (before == null) {
            changes.add(new Format2Entry.Change("exists", Format2Values.NONE, Format2Values.ON));
        }
        Map<String, Value> old = before == null ? Map.of() : before.values();
        after.values().forEach((field, value) -> {
            if (!value.equals(old.get(field))) {
                changes.add(new Format2Entry.Change(field, old.getOrDefault(field, Format2Values.NONE), value));
            }
        });
        return changes;
    }

    private static Product readProduct(ByteBuffer in) {
        String sku = requireNonNull(readText(in));
        String name = readText(in);
        Map<String, Value> values = new LinkedHashMap<>();
        values.put("name", Format2Values.text(name));
        values.put("price", Format2Values.price(readNumber(in), readText(in)));
        values.put("stock", Format2Values.quantity(readNumber(in)));
        for (String field : List.of("category", "barcode", "brand", "description")) {
            values.put(field, Format2Values.text(readText(in)));
        }
        for (int left = DataUtils.readVarInt(in); left > 0; left--) {
            values.put("extra:" + readText(in), Format2Values.text(readText(in)));
        }
        values.values().removeIf(Value::isNilValue);
        return new Product(sku, name, values);
    }

    private static @Nullable String readText(ByteBuffer in) {
        int length = DataUtils.readVarInt(in) - 1;
        return length < 0 ? null : DataUtils.readString(in, length);
    }

    private static @Nullable BigDecimal readNumber(ByteBuffer in) {
        int length = DataUtils.readVarInt(in) - 1;
        if (length < 0) {
            return null;
        }
        byte[] digits = new byte[length];
        in.get(digits);
        return new BigDecimal(new BigInteger(digits), DataUtils.readVarInt(in));
    }
}
