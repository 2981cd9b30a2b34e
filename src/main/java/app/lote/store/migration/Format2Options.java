package app.lote.store.migration;

import app.lote.model.sheet.TermChoices;
import app.lote.store.db.StoredJson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Gives format 2's import options, layouts, answers and price sources their shapes of format 3, in place. */
final class Format2Options {
    /** The window of 0.1.0 named a column by this character and its letter. */
    private static final String BY_INDEX = "\u001f";

    private static final int UNDECIDED = -1;

    private Format2Options() {}

    /** The layout is that of the import, if it has one, and still in format 2. */
    static void upgradeOptions(JsonObject options, @Nullable JsonObject layout) {
        upgradeReading(options.getAsJsonObject("reading"), layout);
        JsonObject source = options.getAsJsonObject("pricing").getAsJsonObject("source");
        if (source != null) {
            upgradeSource(source);
        }
    }

    static JsonObject upgradeReading(JsonObject reading, @Nullable JsonObject layout) {
        JsonObject map = reading.getAsJsonObject("map");
        replaceIndexes(map, reading.getAsJsonArray("picks"), layout);
        JsonObject more = reading.remove("moreMap").getAsJsonObject();
        map.asMap().replaceAll((field, first) -> listOf(first, more.get(field)));

        JsonObject tabs = new JsonObject();
        tabs.add("names", listOf(reading.remove("sheet"), reading.remove("moreSheets")));
        tabs.add("all", reading.remove("allSheets"));
        reading.add("tabs", tabs);
        JsonTrees.group(reading, "notation", "headerRow", "encoding", "separator", "decimal");
        reading.add("terms", JsonTrees.object(StoredJson.write(TermChoices.NONE)));
        return reading;
    }

    /** Format 2 repeated the first table's members in the layout. */
    static void upgradeLayout(JsonObject layout) {
        JsonTrees.take(layout, "sheet", "headerRow", "headers", "columns", "decimal", "stockDecimal");
        JsonTrees.addMissing(layout, "{\"mends\": [], \"namedPrices\": []}");
        layout.getAsJsonArray("tables").forEach(table -> JsonTrees.rename(table.getAsJsonObject(), "habits", "traits"));
    }

    /** Those that came from format 1 hold only the columns. */
    static JsonObject upgradeAnswers(JsonObject answers) {
        JsonTrees.addMissing(answers, """
                {"joinedCode": [], "spareCode": [], "ignored": [], "others": [], "sheets": [], "allSheets": false}""");
        return answers;
    }

    static JsonObject upgradeSource(JsonObject source) {
        String url = source.get("url").getAsString();
        if (source.get("price").getAsString().equals("/regular_price") && !url.contains("context=")) {
            // WooCommerce's preset. Without this context, a price plugin alters what it reads.
            String query = "/wp-json/wc/v3/products?sku={skus}&per_page=100";
            source.addProperty("url", url.replace(query + "&", query + "&context=edit&"));
        }
        JsonTrees.group(source, "request", "body", "headers", "perRequest");
        JsonTrees.group(source, "auth", "basic", "secretEnv", "allowHttp");
        JsonTrees.group(source, "reply", "items", "sku", "price", "currency", "scale", "rules", "pageSize");
        JsonTrees.group(source, "load", "lookups", "rate", "timeoutSeconds");
        return source;
    }

    /** Choices by index become a pick for the layout's headers. With no layout only the letter is left to go by. */
    private static void replaceIndexes(JsonObject map, JsonArray picks, @Nullable JsonObject layout) {
        JsonObject columns = new JsonObject();
        boolean picked = false;
        for (String name : Format2Product.FIELDS) {
            String field = name.toUpperCase(Locale.ROOT);
            String choice = map.has(field) ? map.get(field).getAsString() : "";
            columns.addProperty(field, UNDECIDED);
            if (choice.startsWith(BY_INDEX) && layout == null) {
                map.addProperty(field, choice.substring(1));
            } else if (choice.startsWith(BY_INDEX)) {
                map.remove(field);
                columns.addProperty(
                        field, choice.chars().skip(1).reduce(0, (sum, letter) -> sum * 26 + letter - 'A' + 1) - 1);
                picked = true;
            }
        }
        if (picked && layout != null) {
            JsonObject pick = JsonTrees.object("{\"joinedCode\": [], \"spareCode\": [], \"ignored\": []}");
            JsonTrees.copy(layout, pick, "headers");
            pick.add("columns", columns);
            picks.add(pick);
        }
    }

    private static JsonArray listOf(@Nullable JsonElement first, @Nullable JsonElement rest) {
        JsonArray all = new JsonArray();
        if (first != null) {
            all.add(first);
        }
        if (rest != null) {
            all.addAll(rest.getAsJsonArray());
        }
        return all;
    }
}
