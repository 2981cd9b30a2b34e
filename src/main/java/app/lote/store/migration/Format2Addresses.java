package app.lote.store.migration;

import app.lote.model.source.AddressKeys;
import app.lote.model.source.PriceSource;
import app.lote.store.db.StoredJson;
import app.lote.store.supplier.AddressKeyStore;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Takes the keys out of the addresses that format 2 stored whole. Most jobs repeat a few, so each is worked on once. */
final class Format2Addresses {
    private final AddressKeyStore store;
    private final Map<String, String> destinations = new HashMap<>();
    private final Map<String, String> sources = new HashMap<>();
    private final Set<String> keysOfSources = new HashSet<>();

    Format2Addresses(AddressKeyStore store) {
        this.store = store;
    }

    /** In a spec or in options, which have their shapes of format 3 already. */
    void hideIn(JsonObject holder) {
        if (holder.get("options") instanceof JsonObject options) {
            hideIn(options);
        }
        if (holder.get("callbacks") instanceof JsonObject callbacks) {
            callbacks.asMap().replaceAll((when, address) -> new JsonPrimitive(destination(address.getAsString())));
        }
        if (holder.get("pricing") instanceof JsonObject pricing && pricing.get("source") instanceof JsonObject source) {
            pricing.add("source", JsonTrees.object(source(source)));
        }
    }

    String destination(String whole) {
        return destinations.computeIfAbsent(whole, store::hide);
    }

    /** Returns its JSON. */
    String source(JsonObject whole) {
        return sources.computeIfAbsent(whole.toString(), json -> {
            PriceSource source = StoredJson.read(json, PriceSource.class);
            keysOfSources.addAll(AddressKeys.in(source));
            return StoredJson.write(store.hide(source));
        });
    }

    /** A message names a source that has no name by its address. Only the sources that were met so far count. */
    String hideInMessage(String json) {
        String hidden = json;
        for (String key : keysOfSources) {
            hidden = hidden.replace("/" + key, "/…");
        }
        return hidden;
    }
}
