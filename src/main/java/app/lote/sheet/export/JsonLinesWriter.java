package app.lote.sheet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;

/** A catalog as one JSON object a line, each with every field. */
final class JsonLinesWriter implements CatalogWriter {
    private static final List<String> KEYS = Field.ALL.stream().map(Field::key).toList();
    private static final int BUFFER_LENGTH = 1 << 15;

    private final List<String> infoKeys;
    private final OutputStream out;
    /** Gson writes in tiny pieces, and a {@code BufferedWriter} would take a lock for each. */
    private final StringBuilderWriter lines = new StringBuilderWriter();

    JsonLinesWriter(List<String> infoKeys, OutputStream out) {
        this.infoKeys = infoKeys;
        this.out = out;
    }

    @Override
    public boolean write(Product product, List<@Nullable Object> info) {
        try {
            JsonWriter json = new JsonWriter(lines).beginObject();
            for (int i = 0; i < KEYS.size(); i++) {
                writeValue(json.name(KEYS.get(i)), product.get(Field.ALL.get(i)));
            }
            for (int i = 0; i < infoKeys.size(); i++) {
                writeValue(json.name(infoKeys.get(i)), info.get(i));
            }
            json.name("extra").beginObject();
            for (Map.Entry<String, String> column : product.extra().entrySet()) {
                json.name(column.getKey()).value(column.getValue());
            }
            json.endObject().endObject();
            if (lines.getBuilder().append('\n').length() > BUFFER_LENGTH) {
                drain();
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void writeValue(JsonWriter json, @Nullable Object value) throws IOException {
        if (value instanceof BigDecimal number) {
            json.jsonValue(number.toPlainString());
        } else {
            json.value((String) value);
        }
    }

    private void drain() throws IOException {
        out.write(lines.toString().getBytes(UTF_8));
        lines.getBuilder().setLength(0);
    }

    @Override
    public void close() throws IOException {
        drain();
        out.flush();
    }
}
