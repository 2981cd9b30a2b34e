package app.lote.store.migration;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.jspecify.annotations.Nullable;

/** Reshapes stored JSON as trees, which need no class for each old shape. As in storage, a null is a missing member. */
final class JsonTrees {
    private JsonTrees() {}

    static JsonObject object(String json) {
        return JsonParser.parseString(json).getAsJsonObject();
    }

    static void put(JsonObject object, String name, @Nullable String text) {
        if (text != null) {
            object.addProperty(name, text);
        }
    }

    static @Nullable String text(JsonObject object, String name) {
        return object.has(name) ? object.get(name).getAsString() : null;
    }

    static void addMissing(JsonObject object, String defaults) {
        object(defaults).asMap().forEach(object.asMap()::putIfAbsent);
    }

    /** Removes those members, and returns them as an object of their own. */
    static JsonObject take(JsonObject from, String... names) {
        JsonObject taken = new JsonObject();
        copy(from, taken, names);
        taken.keySet().forEach(from::remove);
        return taken;
    }

    static void group(JsonObject object, String group, String... names) {
        object.add(group, take(object, names));
    }

    static void rename(JsonObject object, String from, String to) {
        if (object.has(from)) {
            object.add(to, object.remove(from));
        }
    }

    static void copy(JsonObject from, JsonObject to, String... names) {
        for (String name : names) {
            if (from.has(name)) {
                to.add(name, from.get(name).deepCopy());
            }
        }
    }
}
