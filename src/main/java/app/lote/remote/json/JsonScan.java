package app.lote.remote.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Picks a few values out of a reply as it streams by, so that a large one costs no memory. Gson has no JSON Pointers,
 * and its tree would hold the whole reply. Numbers stay text, and so exact.
 */
public final class JsonScan {
    public static final int MOST_MEGABYTES = 16;

    /** Stands for an object or a list where a plain value was looked for. */
    public static final String NOT_PLAIN = "{…}";

    private static final int LONGEST_TEXT = 100_000;
    private static final int DEEPEST_NESTING = 1000;

    /** An escaped character takes six bytes, and the reader reads some way ahead. */
    private static final int MOST_BYTES_OF_A_TEXT = 7 * LONGEST_TEXT;

    private final String itemsAt;
    private final Set<String> inItem;
    private final Set<String> inRoot;

    /**
     * What stands outside the items.
     *
     * @param values by pointer from the root; JSON's null is empty text
     * @param shape the first token at the items' pointer, or null if nothing stands there
     */
    public record Result(
            Map<String, String> values, @Nullable JsonToken shape) {}

    /** The reply, or a value that was looked for in it, is over its limit. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public JsonScan(String itemsAt, Set<String> inItem, Set<String> inRoot) {
        this.itemsAt = itemsAt;
        this.inItem = inItem;
        this.inRoot = new HashSet<>(inRoot);
        this.inRoot.add(itemsAt);
        for (String pointer : inItem) {
            this.inRoot.add(itemsAt + pointer);
        }
    }

    public static boolean isJson(String text) {
        try (JsonReader reader = strictReader(new StringReader(text))) {
            reader.skipValue();
            return reader.peek() == JsonToken.END_DOCUMENT;
        } catch (IOException notJson) {
            return false;
        }
    }

    /**
     * Hands over each item's values by pointer. A lone object is one item. Returns empty if the reply is not JSON.
     *
     * @throws IOException if the connection fails
     */
    public Optional<Result> read(InputStream reply, Consumer<Map<String, String>> items) throws IOException {
        Walk walk = new Walk(new LimitedInput(reply, MOST_MEGABYTES * 1024L * 1024), items);
        Map<String, String> values = new HashMap<>();
        try {
            walk.value("", inRoot, values, true);
            if (walk.reader.peek() != JsonToken.END_DOCUMENT) {
                return Optional.empty();
            }
        } catch (UncheckedIOException connectionFailed) {
            throw connectionFailed.getCause();
        } catch (IOException notJson) {
            return Optional.empty();
        }
        if (walk.shape == JsonToken.BEGIN_OBJECT) {
            items.accept(loneItem(values));
        }
        return Optional.of(new Result(values, walk.shape));
    }

    private static JsonReader strictReader(Reader text) {
        JsonReader reader = new JsonReader(text);
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(DEEPEST_NESTING);
        return reader;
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
        private final LimitedInput input;
        private final JsonReader reader;
        private final Consumer<Map<String, String>> items;
        private @Nullable JsonToken shape;

        Walk(LimitedInput input, Consumer<Map<String, String>> items) {
            this.input = input;
            this.items = items;
            // A decoder of its own refuses bad bytes. Replacing them would turn a known SKU into an unknown one.
            reader = strictReader(new InputStreamReader(input, UTF_8.newDecoder()));
        }

        void value(String path, Set<String> wanted, Map<String, String> values, boolean fromRoot) throws IOException {
            JsonToken token = reader.peek();
            boolean nested = token == JsonToken.BEGIN_ARRAY || token == JsonToken.BEGIN_OBJECT;
            boolean atItems = fromRoot && path.equals(itemsAt);
            if (atItems) {
                shape = token;
            }
            if (wanted.contains(path)) {
                if (values.put(path, nested ? NOT_PLAIN : nextPlain(token)) != null) {
                    throw new MalformedJsonException("A member stands twice");
                }
                if (!nested) {
                    return;
                }
            }
            if (atItems && token == JsonToken.BEGIN_ARRAY) {
                listOfItems();
            } else if (nested && leadsOn(path, wanted)) {
                children(path, wanted, values, fromRoot);
            } else {
                reader.skipValue();
            }
        }

        private void listOfItems() throws IOException {
            reader.beginArray();
            while (reader.hasNext()) {
                Map<String, String> item = new HashMap<>();
                value("", inItem, item, false);
                items.accept(item);
            }
            reader.endArray();
        }

        private void children(String path, Set<String> wanted, Map<String, String> values, boolean fromRoot)
                throws IOException {
            if (reader.peek() == JsonToken.BEGIN_ARRAY) {
                reader.beginArray();
                for (int index = 0; reader.hasNext(); index++) {
                    value(path + "/" + index, wanted, values, fromRoot);
                }
                reader.endArray();
            } else {
                reader.beginObject();
                while (reader.hasNext()) {
                    String step = nextText(JsonToken.NAME).replace("~", "~0").replace("/", "~1");
                    value(path + "/" + step, wanted, values, fromRoot);
                }
                reader.endObject();
            }
        }

        private String nextPlain(JsonToken token) throws IOException {
            if (token == JsonToken.NULL) {
                reader.nextNull();
                return "";
            }
            return token == JsonToken.BOOLEAN ? Boolean.toString(reader.nextBoolean()) : nextText(token);
        }

        private String nextText(JsonToken token) throws IOException {
            input.limitNext(MOST_BYTES_OF_A_TEXT);
            String text = token == JsonToken.NAME ? reader.nextName() : reader.nextString();
            input.limitWholeOnly();
            if (text.length() > LONGEST_TEXT) {
                throw new TooLarge();
            }
            return text;
        }
    }
}
