package app.lote.store.migration;

import app.lote.model.importing.ListPlan;
import app.lote.model.job.spec.JobKind;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.TableTerms;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.store.job.JobRows;
import app.lote.store.job.RememberedAnswers;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Copies format 2's jobs with their specs, checkpoints and timelines, their callbacks, and what they remembered. */
final class Format2Jobs {
    private final Handle old;
    private final BulkWriter writer;
    private final Format2Addresses addresses;
    private final Format2Suppliers suppliers;

    Format2Jobs(Handle old, BulkWriter writer, Format2Suppliers suppliers, Format2Addresses addresses) {
        this.addresses = addresses;
        this.old = old;
        this.writer = writer;
        this.suppliers = suppliers;
    }

    void copy() throws SQLException {
        Sql.scan(old, "SELECT * FROM jobs ORDER BY id", this::copyJob);
        Sql.scan(old, "SELECT * FROM checkpoints", row -> {
            Map<String, @Nullable Object> columns = BulkWriter.columnsOf(row);
            columns.put("runs_without_progress", columns.remove("fruitless"));
            return writer.insert("checkpoints", columns);
        });
        Sql.scan(old, "SELECT * FROM timeline", row -> {
            Map<String, @Nullable Object> columns = BulkWriter.columnsOf(row);
            columns.put("cause", upgradeMessage(row.getString("cause")));
            return writer.insert("timeline", columns);
        });
        Sql.scan(old, "SELECT * FROM outbox ORDER BY _ROWID_", row -> {
            Map<String, @Nullable Object> columns = BulkWriter.columnsOf(row);
            columns.put("destination", addresses.destination(row.getString("destination")));
            columns.put("body", addresses.hideInMessage(row.getString("body")));
            return writer.insert("outbox", columns);
        });

        // Format 2 remembered a sheet's headers only if the user had answered something. Now they also make it known.
        Sql.scan(old, """
                SELECT id, catalog, spec FROM jobs j WHERE kind = 'IMPORT' AND state = 'SUCCEEDED' AND supplier IS NULL AND NOT dry_run
                AND NOT EXISTS (SELECT 1 FROM jobs u WHERE u.id = -j.id AND u.state = 'SUCCEEDED')""", this::rememberHeaders);
        Sql.scan(old, "SELECT * FROM lessons", this::copyAnswers);
    }

    private boolean copyJob(ResultSet row) throws SQLException {
        JsonObject spec = JsonTrees.object(row.getString("spec"));
        String kind = row.getString("kind");
        switch (kind) {
            case "IMPORT" -> upgradeImport(spec, row.getInt("supplier"));
            case "PUBLISH" -> upgradePublish(spec);
            case "OFFERS" -> upgradeOffers(spec);
            case "REPRICE" -> kind = upgradeReprice(spec);
            default -> {}
        }
        addresses.hideIn(spec);
        Map<String, @Nullable Object> columns = BulkWriter.columnsOf(row);
        columns.put("kind", kind);
        columns.put("spec", spec.toString());
        columns.put("spec_checksum", JobRows.checksumOf(spec.toString()));
        columns.put(
                "demo_data",
                StoredJson.read(spec.toString(), JobKind.valueOf(kind).specType())
                        .bringsDemoData());
        columns.put("retention", columns.remove("shelf"));
        columns.computeIfPresent("error", (name, error) -> upgradeMessage(error.toString()));
        return writer.insert("jobs", columns);
    }

    private String upgradeMessage(String json) {
        return addresses.hideInMessage(Format2Messages.upgrade(json));
    }

    private void upgradeImport(JsonObject spec, int supplier) {
        JsonObject options = spec.getAsJsonObject("options");
        JsonObject layout = spec.getAsJsonObject("layout");
        Format2Options.upgradeOptions(options, layout);
        if (suppliers.hasLimit(supplier, options.getAsJsonObject("saving").get("maxChange"))) {
            options.getAsJsonObject("saving").remove("maxChange");
        }
        spec.addProperty("limitMemory", spec.get("limitMemory").getAsString().replace("TEACHES", "REMEMBERS"));

        JsonObject source = spec.getAsJsonObject("source");
        String taxColumn = JsonTrees.text(JsonTrees.take(source, "taxColumn"), "taxColumn");
        source.add("answers", new JsonObject());
        ReadOptions reading = Format2Suppliers.withTax(
                StoredJson.read(options.get("reading").toString(), ReadOptions.class), taxColumn);
        options.add("reading", JsonTrees.object(StoredJson.write(reading)));
        JsonObject fetch = JsonTrees.take(source, "link", "unchanged");
        if (fetch.has("link")) {
            fetch.addProperty("list", Format2Suppliers.isOwnLink(JsonTrees.text(fetch, "link")) ? 1 : 0);
            JsonTrees.rename(fetch, "link", "key");
            fetch.addProperty("scheduled", false);
            source.add("fetch", fetch);
        }
        if (layout != null) {
            Format2Options.upgradeLayout(layout);
        }
        if (layout != null && supplier != 0) {
            Layout settled = StoredJson.read(layout.toString(), Layout.class);
            ListPlan plan = suppliers.planFor(supplier, settled, reading);
            source.add("plan", JsonTrees.object(StoredJson.write(plan)));
            for (int index = 0; index < settled.tables().size(); index++) {
                TableTerms terms =
                        Format2Suppliers.termsOf(settled.tables().get(index).map(), plan.reading());
                layout.getAsJsonArray("tables")
                        .get(index)
                        .getAsJsonObject()
                        .add("terms", JsonTrees.object(StoredJson.write(terms)));
            }
        }
    }

    private static void upgradePublish(JsonObject spec) {
        JsonTrees.group(spec.getAsJsonObject("options"), "scope", "only", "maxChange", "supplier");
        if (spec.has("ticked")) {
            spec.addProperty(
                    "ticked", Format2Shops.upgradeTicked(spec.get("ticked").getAsString()));
        }
    }

    /** Format 2 tied one offer at a time. */
    private static void upgradeOffers(JsonObject spec) {
        JsonArray skus = new JsonArray();
        JsonTrees.take(spec, "sku").asMap().values().forEach(skus::add);
        spec.add("skus", skus);
    }

    /** Returns its kind. Format 2 accepted the prices of any supplier's job but an import by a reprice. */
    private static String upgradeReprice(JsonObject spec) {
        if (!spec.has("retry")) {
            JsonTrees.addMissing(spec, "{\"action\": \"REPRICE\", \"changes\": {}}");
            return "REPRICE";
        }
        JsonTrees.copy(JsonTrees.take(spec, "retry", "dryRun").getAsJsonObject("retry"), spec, "skus");
        spec.addProperty("accepts", true);
        return "DECISION";
    }

    private boolean rememberHeaders(ResultSet row) throws SQLException {
        JsonObject spec = JsonTrees.object(row.getString("spec"));
        return !spec.has("layout")
                || spec.has("retry")
                || remember(
                        row,
                        spec.getAsJsonObject("layout").get("headers").toString(),
                        new RememberedAnswers.Entry(null, false, null));
    }

    private boolean copyAnswers(ResultSet row) throws SQLException {
        String json = row.getString("answers");
        SheetAnswers answers = json == null
                ? null
                : StoredJson.read(
                        Format2Options.upgradeAnswers(JsonTrees.object(json)).toString(), SheetAnswers.class);
        BigDecimal limit = row.getBigDecimal("max_change");
        return remember(
                row,
                row.getString("headers"),
                new RememberedAnswers.Entry(answers, row.getBoolean("sets_limit"), limit));
    }

    private boolean remember(ResultSet row, String headers, RememberedAnswers.Entry entry) throws SQLException {
        long job = row.getLong("id");
        int catalog = row.getInt("catalog");
        List<String> names = List.of(StoredJson.read(headers, String[].class));
        return writer.add(headers.length(), handle -> RememberedAnswers.remember(handle, job, catalog, names, entry));
    }
}
