package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.h2.mvstore.DataUtils;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a format-1 journal, with its decoder, frozen. A key is an import's number times 2^24 plus a row's.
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

    List<FieldChange> changes() {
        List<FieldChange> changes = new ArrayList<>();
        if (after == null) {
            return changes;
        }
        if (before == null) {
            changes.add(new FieldChange(FieldKey.EXISTS, null, Value.Flag.ON));
        }
        Map<FieldKey, @Nullable Value> old = before == null ? Map.of() : ProductState.valuesOf(before);
        ProductState.valuesOf(after).forEach((field, value) -> {
            if (!Objects.equals(value, old.get(field))) {
                changes.add(new FieldChange(field, old.get(field), value));
            }
        });
        return changes;
    }

    private static Product readProduct(ByteBuffer in) {
        Product.Builder product = Product.builder(requireNonNull(readText(in)))
                .set(Field.NAME, readText(in))
                .set(Field.PRICE, readNumber(in))
                .set(Field.CURRENCY, readText(in))
                .set(Field.STOCK, readNumber(in))
                .set(Field.CATEGORY, readText(in))
                .set(Field.BARCODE, readText(in))
                .set(Field.BRAND, readText(in))
                .set(Field.DESCRIPTION, readText(in));
        Map<String, String> extra = new LinkedHashMap<>();
        for (int left = DataUtils.readVarInt(in); left > 0; left--) {
            extra.put(requireNonNull(readText(in)), requireNonNull(readText(in)));
        }
        return product.extra(extra).build();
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
