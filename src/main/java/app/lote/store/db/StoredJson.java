package app.lote.store.db;

import app.lote.text.Message;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records as JSON, by the names of their components, which are therefore part of the stored format. */
public final class StoredJson {
    private static final Gson GSON = new GsonBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(Message.class, new MessageAdapter().nullSafe())
            .registerTypeAdapter(LocalDate.class, new DayAdapter().nullSafe())
            .create();

    private static final TypeToken<Map<String, String>> TEXTS = new TypeToken<>() {};

    private StoredJson() {}

    public static String write(Object value) {
        return GSON.toJson(value);
    }

    public static <T> T read(String json, Class<T> type) {
        return GSON.fromJson(json, type);
    }

    public static String writeTexts(Map<String, String> texts) {
        return GSON.toJson(texts, TEXTS.getType());
    }

    /** In their stored order. */
    public static Map<String, String> readTexts(String json) {
        return GSON.fromJson(json, TEXTS);
    }

    public static <T> @Nullable T readNullable(@Nullable String json, Class<T> type) {
        return json == null ? null : read(json, type);
    }

    private static final class DayAdapter extends TypeAdapter<LocalDate> {
        @Override
        public void write(JsonWriter out, LocalDate day) throws IOException {
            out.value(day.toString());
        }

        @Override
        public LocalDate read(JsonReader in) throws IOException {
            return LocalDate.parse(in.nextString());
        }
    }

    /** A message is an array: its code, then its arguments, each in a form that tells its type. */
    private static final class MessageAdapter extends TypeAdapter<Message> {
        @Override
        public void write(JsonWriter out, Message message) throws IOException {
            out.beginArray().value(message.code());
            for (Object argument : message.arguments()) {
                if (argument instanceof Message inner) {
                    write(out, inner);
                } else if (argument instanceof Long count) {
                    out.value(count);
                } else if (argument instanceof String text) {
                    out.value(text);
                } else {
                    String type =
                            argument instanceof Instant ? "time" : argument instanceof LocalDate ? "day" : "decimal";
                    out.beginObject().name(type).value(argument.toString()).endObject();
                }
            }
            out.endArray();
        }

        @Override
        public Message read(JsonReader in) throws IOException {
            in.beginArray();
            String code = in.nextString();
            List<Object> arguments = new ArrayList<>();
            while (in.hasNext()) {
                arguments.add(
                        switch (in.peek()) {
                            case BEGIN_ARRAY -> read(in);
                            case BEGIN_OBJECT -> readTagged(in);
                            case NUMBER -> (Object) in.nextLong();
                            default -> in.nextString();
                        });
            }
            in.endArray();
            return new Message(code, arguments);
        }

        private static Object readTagged(JsonReader in) throws IOException {
            in.beginObject();
            Object value = switch (in.nextName()) {
                case "time" -> Instant.parse(in.nextString());
                case "day" -> LocalDate.parse(in.nextString());
                default -> new BigDecimal(in.nextString());
            };
            in.endObject();
            return value;
        }
    }
}
