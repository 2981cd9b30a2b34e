package app.lote.store;

import app.lote.model.Product;
import app.lote.model.RowChange;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;

/**
 * A batch of journal entries as JSON. An entry is {@code [key, product, previous, after?, before?]}, and a product is
 * an array of its fields in the order of its record.
 */
final class JournalJson {
    private JournalJson() {}

    private interface Writing {
        void to(JsonWriter out) throws IOException;
    }

    private interface Reading<T> {
        T from(JsonReader in) throws IOException;
    }

    static String write(List<JournalEntry> entries) {
        return text(out -> {
            out.beginArray();
            for (JournalEntry entry : entries) {
                write(out, entry);
            }
            out.endArray();
        });
    }

    static List<JournalEntry> read(String json) {
        return parse(json, in -> {
            List<JournalEntry> entries = new ArrayList<>();
            in.beginArray();
            while (in.hasNext()) {
                entries.add(readEntry(in));
            }
            return entries;
        });
    }

    static String writeExtra(Map<String, String> extra) {
        return text(out -> write(out, extra));
    }

    static Map<String, String> readExtra(String json) {
        return parse(json, JournalJson::readMap);
    }

    private static void write(JsonWriter out, JournalEntry entry) throws IOException {
        out.beginArray().value(entry.key()).value(entry.productId()).value(entry.previous());
        RowChange change = entry.change();
        if (change != null) {
            write(out, change.after());
            if (change.before() != null) {
                write(out, change.before());
            }
        }
        out.endArray();
    }

    private static JournalEntry readEntry(JsonReader in) throws IOException {
        in.beginArray();
        long key = in.nextLong();
        long productId = in.nextLong();
        long previous = in.nextLong();
        RowChange change = null;
        if (in.hasNext()) {
            Product after = readProduct(in);
            change = new RowChange(RowKey.rowOf(key), in.hasNext() ? readProduct(in) : null, after);
        }
        in.endArray();
        return new JournalEntry(key, productId, previous, change);
    }

    private static void write(JsonWriter out, Product product) throws IOException {
        out.beginArray()
                .value(product.sku())
                .value(product.name())
                .value(product.price())
                .value(product.currency())
                .value(product.stock())
                .value(product.category())
                .value(product.barcode())
                .value(product.brand())
                .value(product.description());
        write(out, product.extra());
        out.endArray();
    }

    private static Product readProduct(JsonReader in) throws IOException {
        in.beginArray();
        Product product = new Product(
                in.nextString(),
                readText(in),
                readNumber(in),
                readText(in),
                readNumber(in),
                readText(in),
                readText(in),
                readText(in),
                readText(in),
                readMap(in));
        in.endArray();
        return product;
    }

    private static void write(JsonWriter out, Map<String, String> extra) throws IOException {
        out.beginObject();
        for (Map.Entry<String, String> cell : extra.entrySet()) {
            out.name(cell.getKey()).value(cell.getValue());
        }
        out.endObject();
    }

    private static Map<String, String> readMap(JsonReader in) throws IOException {
        Map<String, String> extra = new LinkedHashMap<>();
        in.beginObject();
        while (in.hasNext()) {
            extra.put(in.nextName(), in.nextString());
        }
        in.endObject();
        return extra;
    }

    private static @Nullable String readText(JsonReader in) throws IOException {
        if (in.peek() == JsonToken.NULL) {
            in.nextNull();
            return null;
        }
        return in.nextString();
    }

    private static @Nullable BigDecimal readNumber(JsonReader in) throws IOException {
        String digits = readText(in);
        return digits == null ? null : new BigDecimal(digits);
    }

    private static String text(Writing writing) {
        Writer text = new StringBuilderWriter();
        try {
            writing.to(new JsonWriter(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static <T> T parse(String json, Reading<T> reading) {
        try {
            return reading.from(new JsonReader(new StringReader(json)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
