package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListPlan;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TableTerms;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.SupplierStore;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Copies format 2's suppliers. Each had one way to read its files, and one link. Now each set of headers that its files have
 * had is a list, and the link's is the first.
 */
final class Format2Suppliers {
    /** The first header of a file of rejected rows, which is no list. */
    private static final Set<String> REASONS = Set.of("Reason (not imported back)", "Motivo (não é importado)");

    private final Handle old;
    private final BulkWriter writer;
    private final Format2Addresses addresses;
    private final Map<Integer, Integer> catalogs = new HashMap<>();
    private final Map<Integer, Saved> saved = new HashMap<>();

    /** What a supplier's imports are upgraded by. The lists' numbers are by their headers. */
    private record Saved(
            @Nullable JsonElement limit, @Nullable String taxColumn, Map<List<String>, Integer> lists) {}

    /**
     * A file that was imported whole.
     *
     * @param superseded whether the supplier was saved since, with newer choices on how to read its latest file
     */
    private record ListFile(
            long job,
            Layout layout,
            ReadOptions reading,
            boolean superseded,
            boolean linked,
            @Nullable String fingerprint) {}

    Format2Suppliers(Handle old, BulkWriter writer, Format2Addresses addresses) {
        this.addresses = addresses;
        this.old = old;
        this.writer = writer;
    }

    /** Returns each supplier's catalog. */
    Map<Integer, Integer> copy() throws SQLException {
        Sql.forEach(old, "SELECT * FROM suppliers ORDER BY id", this::copySupplier);
        return catalogs;
    }

    /** Format 2 copied the supplier's limit into each import, where it would now overrule the supplier's. */
    boolean hasLimit(int supplier, @Nullable JsonElement limit) {
        return limit != null && saved.containsKey(supplier) && limit.equals(saved.get(supplier).limit);
    }

    /** The reading has the import's own choice of a tax column, if it made one. */
    ListPlan planFor(int supplier, Layout layout, ReadOptions reading) {
        Saved known = saved.getOrDefault(supplier, new Saved(null, null, Map.of()));
        String tax =
                reading.terms().choicesFor(ListTerm.TAX).stream().findFirst().orElse(known.taxColumn);
        return new ListPlan(
                known.lists.getOrDefault(layout.headers(), 0),
                false,
                withTax(reading, taxColumn(layout.tables().get(0).map(), tax) < 0 ? null : tax),
                null,
                true,
                false);
    }

    /** Null leaves the tax open. */
    static ReadOptions withTax(ReadOptions reading, @Nullable String choice) {
        return reading.withColumn(ListTerm.TAX, choice == null ? List.of() : List.of(choice));
    }

    /** Format 2 knew no term but the tax, so an import that it had prepared goes on with no other. */
    static TableTerms termsOf(ColumnMap map, ReadOptions reading) {
        int tax = taxColumn(
                map,
                reading.terms().choicesFor(ListTerm.TAX).stream().findFirst().orElse(null));
        return new TableTerms(
                tax < 0 ? Map.of() : Map.of(ListTerm.TAX, List.of(tax)),
                Set.of(),
                List.of(),
                null,
                new TableTerms.Words(Map.of(), false),
                TableTerms.Findings.NONE);
    }

    private boolean copySupplier(ResultSet row) throws SQLException {
        int id = row.getInt("id");
        int catalog = row.getInt("catalog");
        JsonObject definition = JsonTrees.object(row.getString("definition"));
        JsonObject options = definition.getAsJsonObject("options");
        Format2Options.upgradeOptions(options, null);
        addresses.hideIn(options);
        JsonObject rules = definition.getAsJsonObject("rules");
        JsonTrees.copy(JsonTrees.take(options.getAsJsonObject("saving"), "maxChange"), rules, "maxChange");
        rules.addProperty("standing", "ACTIVE");
        rules.add("limits", new JsonObject());
        rules.getAsJsonObject("formula").add("discounts", new JsonArray());
        JsonObject retail = new JsonObject();
        retail.addProperty("priceFrom", "COST");
        rules.getAsJsonObject("formula").add("retail", retail);
        String taxColumn = JsonTrees.text(JsonTrees.take(rules, "taxColumn"), "taxColumn");
        JsonObject link = definition.getAsJsonObject("link");

        List<ListFile> files = filesOf(id);
        ImportOptions defaults = StoredJson.read(options.toString(), ImportOptions.class);
        if (!files.isEmpty() && !files.get(0).superseded) {
            defaults = defaults.with(files.get(0).reading);
        }
        Supplier supplier = new Supplier(
                id,
                row.getString("name"),
                new CatalogRef(catalog, defaults.catalog()),
                StoredJson.read(rules.toString(), SupplierRules.class),
                new Supplier.Defaults(
                        defaults.with(withTax(defaults.reading(), taxColumn)),
                        destination(JsonTrees.text(link, "publishTo"))),
                List.of());
        writer.add(0, handle -> SupplierStore.insert(handle, id, catalog, supplier));
        catalogs.put(id, catalog);
        saved.put(id, new Saved(rules.get("maxChange"), taxColumn, copyLists(supplier, files, taxColumn)));

        if (link.has("host")) {
            Origin origin =
                    StoredJson.read(JsonTrees.take(link, "host", "everyHours").toString(), Origin.WebLink.class);
            writer.add(0, handle -> ListStore.save(handle, id, 1, false, origin));
            writer.execute(
                    "UPDATE supplier_lists SET link_state = ?, link_job = ? WHERE supplier = ? AND number = 1",
                    row.getString("link_state"),
                    row.getObject("link_job"),
                    id);
        }
        return true;
    }

    private Map<List<String>, Integer> copyLists(
            Supplier supplier, List<ListFile> latestFirst, @Nullable String taxColumn) {
        Map<List<String>, Integer> numbers = new HashMap<>();
        latestFirst.stream().filter(ListFile::linked).forEach(file -> numbers.put(file.layout.headers(), 1));
        int last = numbers.isEmpty() ? 0 : 1;
        for (ListFile file : latestFirst) {
            List<String> headers = file.layout.headers();
            if (!numbers.containsKey(headers)) {
                numbers.put(headers, ++last);
            }
            boolean hasLatestHeaders = headers.equals(latestFirst.get(0).layout.headers());
            ReadOptions reading =
                    file.superseded && hasLatestHeaders ? supplier.options().reading() : file.reading;
            ListShape shape = shapeOf(file, numbers.get(headers), reading, taxColumn);
            writer.add(0, handle -> {
                ListStore.save(handle, supplier.id(), shape.list(), false, null);
                ListStore.remember(handle, file.job, supplier.id(), shape);
            });
        }
        return numbers;
    }

    private static ListShape shapeOf(ListFile file, int list, ReadOptions reading, @Nullable String taxColumn) {
        Layout layout = file.layout;
        Map<String, String> fed = new LinkedHashMap<>();
        for (Field field : Field.ALL) {
            String header = layout.headerOf(field);
            if (header != null && !header.isBlank()) {
                fed.put(TypedChoices.nameInList(field), header);
            }
        }
        int tax = taxColumn(layout.tables().get(0).map(), taxColumn);
        if (tax >= 0 && !layout.headers().get(tax).isBlank()) {
            fed.put(ListTerm.TAX.key(), layout.headers().get(tax));
        }
        ReadOptions kept = withTax(reading, tax < 0 ? null : taxColumn);
        // The window saved whichever column it showed as the cost, asked or not. The remembered answers still have it.
        for (ColumnMap pick : reading.picks()) {
            kept = pick.of(Field.PRICE) < 0 ? kept : kept.withPick(pick.with(Field.PRICE, ColumnMap.UNDECIDED));
        }
        return new ListShape(list, layout.headers(), kept, fed, null, file.fingerprint);
    }

    /** -1 unless the choice names a spare column, by its header or its letter. */
    private static int taxColumn(ColumnMap map, @Nullable String choice) {
        if (choice == null || choice.isBlank()) {
            return -1;
        }
        List<String> headers = map.headers();
        boolean byHeader = ListShape.names(headers, choice);
        for (int column = 0; column < headers.size(); column++) {
            boolean named = byHeader
                    ? ListShape.names(List.of(headers.get(column)), choice)
                    : Layout.letter(column).equalsIgnoreCase(choice.strip());
            if (named && !map.columns().containsValue(column)) {
                return column;
            }
        }
        return -1;
    }

    /** Latest first. */
    private List<ListFile> filesOf(int supplier) throws SQLException {
        List<ListFile> files = new ArrayList<>();
        Sql.forEach(
                old,
                "SELECT l.id, l.reading, j.spec FROM lessons l JOIN jobs j ON j.id = l.id WHERE l.catalog = ? ORDER BY l.id DESC",
                row -> {
                    JsonObject spec = JsonTrees.object(row.getString("spec"));
                    JsonObject layout = requireNonNull(spec.getAsJsonObject("layout"));
                    JsonObject reading = spec.getAsJsonObject("options").getAsJsonObject("reading");
                    Format2Options.upgradeReading(reading, layout);
                    Format2Options.upgradeLayout(layout);
                    ListFile file = new ListFile(
                            row.getLong("id"),
                            StoredJson.read(layout.toString(), Layout.class),
                            StoredJson.read(reading.toString(), ReadOptions.class),
                            row.getString("reading") == null,
                            isOwnLink(JsonTrees.text(spec.getAsJsonObject("source"), "link")),
                            JsonTrees.text(spec.getAsJsonObject("file"), "fingerprint"));
                    return file.layout.headers().stream().limit(1).anyMatch(REASONS::contains) || files.add(file);
                },
                supplier);
        return files;
    }

    /** As opposed to a link that served one import. The argument is the key that the link is kept under. */
    static boolean isOwnLink(@Nullable String key) {
        return key != null && key.startsWith("supplier ");
    }

    /** Format 2 named the shop. */
    private Supplier.@Nullable Destination destination(@Nullable String name) throws SQLException {
        int shop = (int) Sql.number(old, "SELECT id FROM shops WHERE name = ?", name);
        return name == null || shop == 0 ? null : new Supplier.Destination(shop, name);
    }
}
