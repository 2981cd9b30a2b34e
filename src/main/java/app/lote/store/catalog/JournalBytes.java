package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.WriteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A batch of journal entries, in the variable-length numbers and strings of H2's own file. Every import writes one for
 * each batch, and JSON cost a large one a twentieth of its time.
 *
 * <p>An entry is its key, product id and previous key, then a count of products: none, "after", or "after" and
 * "before". A product is its fields in the order of its record. A length is one more than it is, and 0 for null.
 */
final class JournalBytes {
    private static final int USUAL_ENTRY_BYTES = 256;

    private JournalBytes() {}

    static byte[] write(List<JournalEntry> entries) {
        WriteBuffer out = new WriteBuffer(entries.size() * USUAL_ENTRY_BYTES);
        for (JournalEntry entry : entries) {
            out.putVarLong(entry.key()).putVarLong(entry.productId()).putVarLong(entry.previous());
            RowChange change = entry.change();
            out.putVarInt(change == null ? 0 : change.before() == null ? 1 : 2);
            if (change != null) {
                write(out, change.after());
                if (change.before() != null) {
                    write(out, change.before());
                }
            }
        }
        byte[] bytes = new byte[out.position()];
        out.getBuffer().get(0, bytes);
        return bytes;
    }

    static List<JournalEntry> read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<JournalEntry> entries = new ArrayList<>();
        while (in.hasRemaining()) {
            long key = DataUtils.readVarLong(in);
            long productId = DataUtils.readVarLong(in);
            long previous = DataUtils.readVarLong(in);
            int products = DataUtils.readVarInt(in);
            RowChange change = null;
            if (products > 0) {
                Product after = readProduct(in);
                change = new RowChange(RowKey.rowOf(key), products > 1 ? readProduct(in) : null, after);
            }
            entries.add(new JournalEntry(key, productId, previous, change));
        }
        return entries;
    }

    private static void write(WriteBuffer out, Product product) {
        write(out, product.sku());
        write(out, product.name());
        write(out, product.price());
        write(out, product.currency());
        write(out, product.stock());
        write(out, product.category());
        write(out, product.barcode());
        write(out, product.brand());
        write(out, product.description());
        out.putVarInt(product.extra().size());
        product.extra().forEach((header, value) -> {
            write(out, header);
            write(out, value);
        });
    }

    private static Product readProduct(ByteBuffer in) {
        return Product.builder(requireNonNull(readText(in)))
                .set(Field.NAME, readText(in))
                .set(Field.PRICE, readNumber(in))
                .set(Field.CURRENCY, readText(in))
                .set(Field.STOCK, readNumber(in))
                .set(Field.CATEGORY, readText(in))
                .set(Field.BARCODE, readText(in))
                .set(Field.BRAND, readText(in))
                .set(Field.DESCRIPTION, readText(in))
                .extra(readExtra(in))
                .build();
    }

    private static Map<String, String> readExtra(ByteBuffer in) {
        Map<String, String> extra = new LinkedHashMap<>();
        for (int left = DataUtils.readVarInt(in); left > 0; left--) {
            extra.put(requireNonNull(readText(in)), requireNonNull(readText(in)));
        }
        return extra;
    }

    private static void write(WriteBuffer out, @Nullable String text) {
        if (text == null) {
            out.putVarInt(0);
        } else {
            out.putVarInt(text.length() + 1).putStringData(text, text.length());
        }
    }

    private static @Nullable String readText(ByteBuffer in) {
        int length = DataUtils.readVarInt(in) - 1;
        return length < 0 ? null : DataUtils.readString(in, length);
    }

    private static void write(WriteBuffer out, @Nullable BigDecimal number) {
        if (number == null) {
            out.putVarInt(0);
        } else {
            byte[] digits = number.unscaledValue().toByteArray();
            out.putVarInt(digits.length + 1).put(digits).putVarInt(number.scale());
        }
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
