package app.lote.sheet.export;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;

/** A catalog as one JSON object a line, each with every field. */
final class JsonLinesWriter implements CatalogWriter {
    private final JsonGenerator json;
    private final Map<Field, String> names = new EnumMap<>(Field.class);

    JsonLinesWriter(OutputStream out) throws IOException {
        json = new JsonFactoryBuilder()
                .rootValueSeparator("")
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out);
        for (Field field : Field.values()) {
            names.put(field, field.key());
        }
    }

    @Override
    public void write(Product product) {
        try {
            json.writeStartObject();
            for (Map.Entry<Field, String> field : names.entrySet()) {
                json.writeFieldName(field.getValue());
                Object value = product.get(field.getKey());
                if (value instanceof BigDecimal number) {
                    json.writeNumber(number.toPlainString());
                } else {
                    json.writeString((String) value);
                }
            }
            json.writeObjectFieldStart("extra");
            for (Map.Entry<String, String> column : product.extra().entrySet()) {
                json.writeStringField(column.getKey(), column.getValue());
            }
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
