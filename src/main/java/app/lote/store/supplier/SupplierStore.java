package app.lote.store.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Entity;
import app.lote.model.importing.ImportOptions;
import app.lote.model.job.Job;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.LinkPlan;
import app.lote.model.supplier.LinkState;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRef;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saved suppliers. Each owns a hidden catalog, under the same id, whose products are its offers. */
public final class SupplierStore {
    private final Database database;

    public SupplierStore(Database database) {
        this.database = database;
    }

    private record Definition(SupplierRules rules, ImportOptions options, LinkPlan link) {}

    /** In the order in which they were added. */
    public List<Supplier> all() {
        return database.read(handle -> where(handle, "TRUE"));
    }

    public List<Supplier> of(int catalog) {
        return database.read(handle -> where(handle, "s.catalog = ?", catalog));
    }

    public Supplier get(SupplierRef ref) {
        return database.read(handle -> where(handle, "s.id = ?", ref.id())).stream()
                .findFirst()
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "supplier.not-found", ref.name()));
    }

    /** Names differ by more than case. */
    public Optional<Supplier> find(String name) {
        return all().stream()
                .filter(supplier -> supplier.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The headers that each supplier's saved lists have had, by its id. */
    public Map<Integer, Set<List<String>>> knownHeaders() {
        return database.read(handle -> handle.select(
                        "SELECT DISTINCT l.catalog, l.headers FROM lessons l JOIN suppliers s ON s.id = l.catalog")
                .map((row, context) ->
                        Map.entry(row.getInt(1), List.of(StoredJson.read(row.getString(2), String[].class))))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet()))));
    }

    /** Adds a supplier whose id is 0, and otherwise replaces its rules. Its next list is then imported whatever its bytes. */
    public Supplier save(Supplier supplier) {
        return database.write(handle -> {
            String definition = StoredJson.write(new Definition(supplier.rules(), supplier.options(), supplier.link()));
            int id = supplier.id();
            if (id == 0) {
                id = (int)
                        Math.max(Entity.FIRST_OFFERS_CATALOG, Sql.number(handle, "SELECT MAX(id) FROM catalogs") + 1);
                handle.execute(
                        "INSERT INTO catalogs (id, name) VALUES (?, ?)",
                        id,
                        new SupplierRef(id, supplier.name()).offersCatalog());
                handle.execute(
                        "INSERT INTO suppliers VALUES (?, ?, ?, ?, ?, NULL)",
                        id,
                        supplier.name(),
                        CatalogRow.createIfMissing(handle, supplier.catalog().name()),
                        definition,
                        StoredJson.write(LinkState.NONE));
            } else {
                handle.execute(
                        "UPDATE suppliers SET definition = ?, link_state = ? WHERE id = ?",
                        definition,
                        StoredJson.write(linkState(handle, id).withoutVersion()),
                        id);
                handle.execute(
                        "UPDATE lessons SET reading = NULL WHERE catalog = ?", id); // the definition has the latest now
            }
            return where(handle, "s.id = ?", id).get(0);
        });
    }

    public LinkState linkState(int id) {
        return database.read(handle -> linkState(handle, id));
    }

    public void saveLinkState(int id, LinkState state) {
        database.write(handle ->
                handle.execute("UPDATE suppliers SET link_state = ? WHERE id = ?", StoredJson.write(state), id));
    }

    /** The last import that was queued for the supplier's link, since that was last changed. */
    public Optional<Long> lastLinkJob(int id) {
        return database.read(handle -> handle.select("SELECT link_job FROM suppliers WHERE id = ?", id)
                .mapTo(Long.class)
                .findOne());
    }

    public void saveLastLinkJob(int id, @Nullable Long job) {
        database.write(handle -> handle.execute("UPDATE suppliers SET link_job = ? WHERE id = ?", job, id));
    }

    public static void requireNoneOn(Handle handle, int catalog) {
        List<Supplier> suppliers = where(handle, "s.catalog = ?", catalog);
        if (!suppliers.isEmpty()) {
            Supplier supplier = suppliers.get(0);
            throw Failure.of(
                    Reason.CONFLICT,
                    "supplier.catalog-in-use",
                    supplier.catalog().name(),
                    supplier.name());
        }
    }

    /** How its last list was read counts over how it was saved, so an answer holds next week, until that list is undone. */
    public static List<Supplier> where(Handle handle, String condition, Object... arguments) {
        return handle.select("""
                        SELECT s.*, c.name AS catalog_name,
                            (SELECT reading FROM lessons l WHERE l.catalog = s.id AND reading IS NOT NULL ORDER BY id DESC LIMIT 1) AS reading
                        FROM suppliers s JOIN catalogs c ON c.id = s.catalog WHERE %s ORDER BY s.id""".formatted(condition), arguments)
                .map((row, context) -> {
                    Definition saved = StoredJson.read(row.getString("definition"), Definition.class);
                    ReadOptions learnt = StoredJson.readNullable(row.getString("reading"), ReadOptions.class);
                    Job.Catalog catalog = new Job.Catalog(row.getInt("catalog"), row.getString("catalog_name"));
                    ImportOptions options = saved.options()
                            .inCatalog(catalog.name())
                            .with(requireNonNullElse(learnt, saved.options().reading()));
                    return new Supplier(
                            row.getInt("id"), row.getString("name"), catalog, saved.rules(), options, saved.link());
                })
                .list();
    }

    private static LinkState linkState(Handle handle, int id) {
        return StoredJson.read(
                handle.select("SELECT link_state FROM suppliers WHERE id = ?", id)
                        .mapTo(String.class)
                        .one(),
                LinkState.class);
    }
}
