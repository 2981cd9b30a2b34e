package app.lote.remote.price;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Picks a few values out of a reply as it streams by, so that a large one costs no memory. Numbers stay text. */
final class JsonScan {
    static final int MOST_MEGABYTES = 16;

    /** Stands for an object or a list where a plain value was looked for. */
    static final String NOT_PLAIN = "{…}";

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength(MOST_MEGABYTES * 1024L * 1024)
                    .maxStringLength(100_000)
                    .build())
            .build();

    private final String itemsAt;
    private final Set<String> inItem;
    private final Set<String> inRoot;

    /**
     * What stands outside the items.
     *
     * @param values by pointer from the root; JSON's null is empty text
     * @param shape the first token at the items' pointer, or null if nothing stands there
     */
    record Result(Map<String, String> values, @Nullable JsonToken shape) {}

    JsonScan(String itemsAt, Set<String> inItem, Set<String> inRoot) {
        this.itemsAt = itemsAt;
        this.inItem = inItem;
        this.inRoot = new HashSet<>(inRoot);
        this.inRoot.add(itemsAt);
        for (String pointer : inItem) {
            this.inRoot.add(itemsAt + pointer);
        }
    }

    static boolean isJson(String text) {
        try (JsonParser parser = JSON.createParser(text)) {
            return parser.nextToken() != null && parser.skipChildren().nextToken() == null;
        } catch (IOException notJson) {
            return false;
        }
    }

    /** Hands over each item's values by pointer. A lone object is one item. */
    Result read(InputStream reply, Consumer<Map<String, String>> items) throws IOException {
        try (JsonParser parser = JSON.createParser(reply)) {
            Walk walk = new Walk(parser, items);
            Map<String, String> values = new HashMap<>();
            if (parser.nextToken() == null) {
                throw new JsonParseException(parser, "Empty");
            }
            walk.value("", inRoot, values, true);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "More than one value");
            }
            if (walk.shape == JsonToken.START_OBJECT) {
                items.accept(loneItem(values));
            }
            return new Result(values, walk.shape);
        }
    }

    private Map<String, String> loneItem(Map<String, String> values) {
        Map<String, String> item = new HashMap<>();
        for (String pointer : inItem) {
            String value = values.get(itemsAt + pointer);
            if (value != null) {
                item.put(pointer, value);
            }
        }
        return item;
    }

    private static boolean leadsOn(String path, Set<String> wanted) {
        for (String pointer : wanted) {
            if (pointer.startsWith(path) && pointer.startsWith("/", path.length())) {
                return true;
            }
        }
        return false;
    }

    private final class Walk {
        private final JsonParser parser;
        private final Consumer<Map<String, String>> items;
        private @Nullable JsonToken shape;

        Walk(JsonParser parser, Consumer<Map<String, String>> items) {
            this.parser = parser;
            this.items = items;
        }

        void value(String path, Set<String> wanted, Map<String, String> values, boolean fromRoot) throws IOException {
            JsonToken token = parser.currentToken();
            if (wanted.contains(path) && values.put(path, textOf(token)) != null) {
                throw new JsonParseException(parser, "A member stands twice");
            }
            boolean atItems = fromRoot && path.equals(itemsAt);
            if (atItems) {
                shape = token;
            }
            if (atItems && token == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    Map<String, String> item = new HashMap<>();
                    value("", inItem, item, false);
                    items.accept(item);
                }
            } else if (token.isStructStart() && leadsOn(path, wanted)) {
                for (int index = 0; !parser.nextValue().isStructEnd(); index++) {
                    String step = token == JsonToken.START_ARRAY
                            ? Integer.toString(index)
                            : parser.currentName().replace("~", "~0").replace("/", "~1");
                    value(path + "/" + step, wanted, values, fromRoot);
                }
            } else {
                parser.skipChildren();
            }
        }

        private String textOf(JsonToken token) throws IOException {
            if (token.isStructStart()) {
                return NOT_PLAIN;
            }
            return token == JsonToken.VALUE_NULL ? "" : parser.getText();
        }
    }
}
