package app.lote.store.files;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a record of settings from JSON that a person may have edited. Gson's own binding passes over a misspelt key and
 * turns an unknown choice into null; this refuses both, and says where. It never quotes a value, which may be a secret.
 */
final class SettingsParser {
    /** Gson tells its position only as text. */
    private static final Pattern POSITION = Pattern.compile("at line (\\d+) column (\\d+)");

    private final JsonReader in;

    private SettingsParser(String json) {
        in = new JsonReader(new StringReader(json));
        in.setStrictness(Strictness.STRICT);
    }

    /** A key that the text lacks keeps its default. Only a key whose default is null may be null. */
    static <T extends Record> T parse(String json, Class<T> type, T defaults) {
        SettingsParser parser = new SettingsParser(json);
        try {
            if (parser.in.peek() == JsonToken.BEGIN_OBJECT) {
                Record read = parser.record(defaults);
                if (parser.in.peek() == JsonToken.END_DOCUMENT) {
                    return type.cast(read);
                }
            }
            throw parser.mistake(Message.of("startup.settings.no-json"));
        } catch (IOException e) {
            throw parser.mistake(Message.of("startup.settings.no-json"));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Record record(Record defaults) throws IOException, ReflectiveOperationException {
        RecordComponent[] components = defaults.getClass().getRecordComponents();
        List<String> keys = Stream.of(components).map(RecordComponent::getName).toList();
        Class<?>[] types = Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        @Nullable Object[] values = new Object[components.length];
        for (int index = 0; index < values.length; index++) {
            values[index] = components[index].getAccessor().invoke(defaults);
        }
        Record result = defaults;
        Set<String> seen = new HashSet<>();
        for (in.beginObject(); in.hasNext(); ) {
            String name = in.nextName();
            String key = in.getPath().substring("$.".length());
            int index = keys.indexOf(name);
            if (index < 0) {
                throw mistake(Message.of("startup.settings.unknown-key", key, String.join(", ", keys)));
            }
            if (!seen.add(name)) {
                throw mistake(Message.of("startup.settings.twice", key));
            }
            values[index] = value(key, types[index], values[index]);
            try {
                // Made anew after each key, so that the constructor's refusal is about that key.
                result = defaults.getClass().getDeclaredConstructor(types).newInstance(values);
            } catch (InvocationTargetException e) {
                if (e.getCause() instanceof Failure refusal) {
                    throw mistake(Message.of("startup.settings.refused", key, refusal.message()));
                }
                throw e;
            }
        }
        in.endObject();
        return result;
    }

    private @Nullable Object value(String key, Class<?> type, @Nullable Object byDefault)
            throws IOException, ReflectiveOperationException {
        if (byDefault == null && in.peek() == JsonToken.NULL) {
            in.nextNull();
            return null;
        }
        if (byDefault instanceof Record group) {
            expect(JsonToken.BEGIN_OBJECT, "startup.settings.needs-group", key);
            return record(group);
        }
        if (type == boolean.class) {
            expect(JsonToken.BOOLEAN, "startup.settings.needs-boolean", key);
            return in.nextBoolean();
        }
        if (type == String.class || type.isEnum()) {
            expect(JsonToken.STRING, "startup.settings.needs-text", key);
            return type.isEnum() ? choice(key, type.getEnumConstants(), in.nextString()) : in.nextString();
        }
        expect(JsonToken.NUMBER, "startup.settings.needs-number", key);
        try {
            if (type == double.class) {
                return in.nextDouble();
            }
            return type == BigDecimal.class ? new BigDecimal(in.nextString()) : (Object) in.nextInt();
        } catch (NumberFormatException e) {
            throw mistake(Message.of("startup.settings.needs-whole", key));
        }
    }

    private Object choice(String key, Object[] choices, String word) {
        List<String> names = Stream.of(choices).map(String::valueOf).toList();
        return Stream.of(choices)
                .filter(choice -> choice.toString().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> mistake(Message.of("startup.settings.needs-choice", key, String.join(", ", names))));
    }

    private void expect(JsonToken token, String code, String key) throws IOException {
        if (in.peek() != token) {
            throw mistake(Message.of(code, key));
        }
    }

    private Failure mistake(Message what) {
        Matcher position = POSITION.matcher(in.toString());
        return position.find()
                ? Failure.of(Reason.INVALID, "startup.settings.at", position.group(1), position.group(2), what)
                : new Failure(Reason.INVALID, what, null);
    }
}
