package app.lote.remote.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A part of a reply that was read whole. Asking for what is not there gives a missing node, and never throws. */
public final class JsonNode {
    public static final JsonNode MISSING = new JsonNode(JsonNull.INSTANCE);
    private static final Pattern DECIMAL = Pattern.compile("-?([0-9]{1,30}(\\.[0-9]{0,30})?|\\.[0-9]{1,30})");

    private final JsonElement element;

    private JsonNode(JsonElement element) {
        this.element = element;
    }

    /** Missing unless the text is a JSON object or list. */
    public static JsonNode parse(String text) {
        try {
            JsonElement root = JsonParser.parseString(text);
            return root.isJsonPrimitive() ? MISSING : new JsonNode(root);
        } catch (JsonParseException notJson) {
            return MISSING;
        }
    }

    public JsonNode at(String... names) {
        JsonElement found = element;
        for (String name : names) {
            found = found.isJsonObject() ? found.getAsJsonObject().get(name) : null;
            if (found == null) {
                return MISSING;
            }
        }
        return new JsonNode(found);
    }

    /** JSON's null counts as missing. */
    public boolean isMissing() {
        return element.isJsonNull();
    }

    public boolean isList() {
        return element.isJsonArray();
    }

    /** A list's items, or an object's values. */
    public List<JsonNode> items() {
        if (element.isJsonObject()) {
            return element.getAsJsonObject().asMap().values().stream()
                    .map(JsonNode::new)
                    .toList();
        }
        return isList()
                ? element.getAsJsonArray().asList().stream().map(JsonNode::new).toList()
                : List.of();
    }

    public JsonNode first() {
        return items().stream().findFirst().orElse(MISSING);
    }

    /** Stripped; empty unless it is a plain value. */
    public String text() {
        return element.isJsonPrimitive() ? element.getAsString().strip() : "";
    }

    public @Nullable String textOrNull() {
        return text().isEmpty() ? null : text();
    }

    /** Of a number, or of text that is one. */
    public @Nullable BigDecimal decimal() {
        return DECIMAL.matcher(text()).matches() ? new BigDecimal(text()) : null;
    }

    public long whole(long otherwise) {
        BigDecimal number = decimal();
        return number == null ? otherwise : number.longValue();
    }

    public boolean isTrue() {
        return text().equals("true");
    }
}
