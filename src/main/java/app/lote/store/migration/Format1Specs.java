package app.lote.store.migration;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** Makes format 2's spec of an import from format 1's row of it. */
final class Format1Specs {
    private Format1Specs() {}

    static JsonObject specOf(ResultSet row, Path copies) throws SQLException {
        JsonObject spec = JsonTrees.object("""
                {"limitMemory": "TEACHES_IF_SET", "source": {"refusesSuppliers": false, "publishes": false, "unchanged": false}}""");
        JsonObject file = new JsonObject();
        file.addProperty("name", row.getString("file_name"));
        file.addProperty("copy", row.getString("file_copy"));
        JsonTrees.put(file, "fingerprint", fingerprintOf(copies.resolve(row.getString("file_copy"))));
        JsonTrees.put(file, "origin", uriOf(row.getString("dropped_at")));
        spec.add("file", file);

        JsonObject options = JsonTrees.object(row.getString("options"));
        JsonTrees.addMissing(options.getAsJsonObject("reading"), """
                {"moreMap": {}, "moreSheets": [], "allSheets": false, "ignore": [], "picks": []}""");
        JsonObject source = options.getAsJsonObject("pricing").getAsJsonObject("source");
        if (source != null) {
            Format1Sources.upgrade(source);
        }
        spec.add("options", options);
        if (row.getString("layout") != null) {
            spec.add("layout", withItsTable(JsonTrees.object(row.getString("layout"))));
        }
        if (row.getObject("retry_of") != null) {
            spec.add("retry", JsonTrees.object("{\"acceptsChanges\": true, \"skus\": [], \"heldOnly\": false}"));
        }
        return spec;
    }

    /** The fields that the import's sheet has a column for. */
    static List<String> fieldsOf(JsonObject spec) {
        Set<String> fields = new LinkedHashSet<>(List.of("exists"));
        JsonObject pricing = spec.getAsJsonObject("options").getAsJsonObject("pricing");
        if (pricing.has("source") || pricing.get("demo").getAsBoolean()) {
            fields.add("price");
        }
        JsonObject layout = spec.getAsJsonObject("layout");
        if (layout != null) {
            JsonObject columns = layout.getAsJsonObject("columns");
            Format2Product.FIELDS.stream()
                    .filter(field -> columns.has(field.toUpperCase(Locale.ROOT)))
                    .filter(field -> !field.equals("sku") && !field.equals("currency"))
                    .forEach(fields::add);
            List<Integer> used =
                    columns.asMap().values().stream().map(JsonElement::getAsInt).toList();
            JsonArray headers = layout.getAsJsonArray("headers");
            for (int column = 0; column < headers.size(); column++) {
                if (!used.contains(column)) {
                    fields.add("extra:" + headers.get(column).getAsString());
                }
            }
        }
        return List.copyOf(fields);
    }

    /** Format 1 read one table, which began under the header. */
    private static JsonObject withItsTable(JsonObject layout) {
        int header = layout.get("headerRow").getAsInt();
        JsonObject table = JsonTrees.object(String.format(Locale.ROOT, """
                {"part": 0, "rows": {"first": %d, "header": %d, "body": %d, "readsAbove": false},
                 "block": {"first": 0, "end": 2147483647}, "map": {"joinedCode": [], "spareCode": [], "ignored": []},
                 "habits": {"namesOnly": false, "digitsInCodes": false}}""", header + 1, header, header + 1));
        JsonTrees.copy(layout, table, "sheet", "decimal", "stockDecimal");
        JsonTrees.copy(layout, table.getAsJsonObject("map"), "headers", "columns");
        JsonTrees.addMissing(layout, """
                {"tables": [], "hiddenRepeats": false, "judgedByCells": false, "notices": []}""");
        layout.getAsJsonArray("tables").add(table);
        return layout;
    }

    private static @Nullable String fingerprintOf(Path copy) {
        CRC32C crc = new CRC32C();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(copy), crc)) {
            return in.transferTo(OutputStream.nullOutputStream()) + "-" + Long.toHexString(crc.getValue());
        } catch (IOException e) {
            return null; // the copy is gone
        }
    }

    private static @Nullable String uriOf(@Nullable String path) {
        try {
            return path == null ? null : Path.of(path).toUri().toString();
        } catch (InvalidPathException e) {
            return null; // it cannot be named in this locale, so the watched folder will take it for a new file
        }
    }
}
