package app.lote.store.supplier;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.importing.ImportOptions;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saved suppliers. Each owns a hidden catalog, under the same id, that holds its offers. */
public final class SupplierStore {
    private final Database database;

    public SupplierStore(Database database) {
        this.database = database;
    }

    /** A row, with its JSON as text. */
    private record Row(
            int id,
            String name,
            int catalog,
            String rules,
            String options,

            @Nullable Integer shop) {
        SupplierRules readRules() {
            return StoredJson.read(rules, SupplierRules.class);
        }

        int checksum() {
            int sum = 0;
            for (Object value : Arrays.asList(id, name, catalog, rules, options, shop)) {
                sum = Checksums.add(sum, value);
            }
            return sum;
        }
    }

    /** In the order in which they were added, without the removed ones. */
    public List<Supplier> all() {
        return database.read(handle -> where(handle, "NOT removed"));
    }

    public boolean hasAnyIn(int catalog) {
        return database.read(handle -> !rows(handle, "catalog = ?", catalog).isEmpty());
    }

    public Supplier get(SupplierRef ref) {
        return database.read(handle -> get(handle, ref));
    }

    public static Supplier get(Handle handle, SupplierRef ref) {
        return where(handle, "id = ? AND NOT removed", ref.id()).stream()
                .findFirst()
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "supplier.not-found", ref.name()));
    }

    /** Names differ by more than case. */
    public Optional<Supplier> find(String name) {
        return all().stream()
                .filter(supplier -> supplier.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /**
     * Adds a supplier whose id is 0. Of a saved one, it changes all but the rules that can move a price or a stock, which
     * is a job's work. Its next lists are then imported whatever their bytes.
     *
     * @param origin that of the edit's list
     */
    public Supplier save(SupplierEdit edit, @Nullable Origin origin) {
        Supplier supplier = edit.supplier();
        return database.write(handle -> {
            int id = supplier.id();
            SupplierRules rules = supplier.rules();
            if (id == 0) {
                id = (int)
                        Math.max(Entity.FIRST_OFFERS_CATALOG, Sql.number(handle, "SELECT MAX(id) FROM catalogs") + 1);
                handle.execute(
                        "INSERT INTO catalogs (id, name) VALUES (?, ?)",
                        id,
                        new SupplierRef(id, supplier.name()).offersCatalog());
            } else {
                rules = rulesOf(handle, id).takingListsAs(rules);
            }
            insert(
                    handle,
                    id,
                    CatalogRow.createIfMissing(handle, supplier.catalog().name()),
                    supplier.with(rules));
            ListStore.apply(handle, id, edit, origin);
            return where(handle, "id = ?", id).get(0);
        });
    }

    /** Stores a supplier under that id, without its lists. */
    public static void insert(Handle handle, int id, int catalog, Supplier supplier) throws SQLException {
        Supplier.Defaults defaults = supplier.defaults();
        write(
                handle,
                new Row(
                        id,
                        supplier.name(),
                        catalog,
                        StoredJson.write(supplier.rules()),
                        StoredJson.write(defaults.options()),
                        defaults.publishTo() == null
                                ? null
                                : defaults.publishTo().shop()));
    }

    /** By id, with the removed ones. */
    public static Map<Integer, RuledSupplier> ruledIn(Handle handle, int catalog) {
        Map<Integer, RuledSupplier> suppliers = new HashMap<>();
        rows(handle, "catalog = ?", catalog)
                .forEach(row -> suppliers.put(row.id(), new RuledSupplier(row.id(), row.name(), row.readRules())));
        return suppliers;
    }

    public static SupplierRules rulesOf(Handle handle, int id) {
        return rows(handle, "id = ?", id).get(0).readRules();
    }

    /** Refuses to bring a removed supplier back if another has taken its name. */
    public static void saveRules(Handle handle, int id, SupplierRules rules) throws SQLException {
        Row old = rows(handle, "id = ?", id).get(0);
        if (rules.standing() != SupplierRules.Standing.REMOVED) {
            requireFreeName(handle, new SupplierRef(id, old.name()));
        }
        write(handle, new Row(id, old.name(), old.catalog(), StoredJson.write(rules), old.options(), old.shop()));
    }

    public void requireFreeName(SupplierRef supplier) {
        database.read(handle -> requireFreeName(handle, supplier));
    }

    public static void requireNoneOn(Handle handle, int catalog) {
        where(handle, "catalog = ? AND NOT removed", catalog).stream()
                .findFirst()
                .ifPresent(supplier -> {
                    throw Failure.of(
                            Reason.CONFLICT,
                            "supplier.catalog-in-use",
                            supplier.catalog().name(),
                            supplier.name());
                });
    }

    /** Forgets a removed supplier for good. Its offers can then be deleted, as those of a removed catalog are. */
    public static int forget(Handle handle, int id) throws SQLException {
        ListStore.forgetAll(handle, id);
        Sql.update(handle, "DELETE FROM suppliers WHERE id = ?", id);
        return Sql.update(handle, "UPDATE catalogs SET name = NULL, deleted = NULL WHERE id = ?", id);
    }

    public static void verify(Handle handle) throws SQLException {
        where(handle, "NOT removed");
        rows(handle, "removed");
        ListStore.verify(handle);
    }

    private static boolean requireFreeName(Handle handle, SupplierRef supplier) {
        for (Row other : rows(handle, "id <> ? AND NOT removed", supplier.id())) {
            if (other.name().equalsIgnoreCase(supplier.name())) {
                throw Failure.of(Reason.CONFLICT, "supplier.name-taken", supplier.name());
            }
        }
        return true;
    }

    private static void write(Handle handle, Row row) throws SQLException {
        Sql.update(
                handle,
                "MERGE INTO suppliers VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                row.id(),
                row.name(),
                row.catalog(),
                row.rules(),
                row.readRules().standing() == SupplierRules.Standing.REMOVED,
                row.options(),
                row.shop(),
                row.checksum());
    }

    private static List<Supplier> where(Handle handle, String condition, Object... arguments) {
        List<Supplier> suppliers = new ArrayList<>();
        for (Row row : rows(handle, condition, arguments)) {
            CatalogRef catalog = new CatalogRef(
                    row.catalog(), CatalogRow.withId(handle, row.catalog()).name());
            ImportOptions options =
                    StoredJson.read(row.options(), ImportOptions.class).inCatalog(catalog.name());
            suppliers.add(new Supplier(
                    row.id(),
                    row.name(),
                    catalog,
                    row.readRules(),
                    new Supplier.Defaults(options, destination(handle, row.shop())),
                    ListStore.of(handle, row.id())));
        }
        return suppliers;
    }

    /** Null once that shop has been removed. */
    private static Supplier.@Nullable Destination destination(Handle handle, @Nullable Integer shop) {
        return shop == null
                ? null
                : handle.select("SELECT name FROM shops WHERE id = ? AND name IS NOT NULL", shop)
                        .map((row, context) -> new Supplier.Destination(shop, row.getString(1)))
                        .findOne()
                        .orElse(null);
    }

    private static List<Row> rows(Handle handle, String condition, Object... arguments) {
        List<Row> rows = new ArrayList<>();
        Sql.RowVisitor reader = found -> {
            Row row = new Row(
                    found.getInt("id"),
                    found.getString("name"),
                    found.getInt("catalog"),
                    found.getString("rules"),
                    found.getString("options"),
                    found.getObject("shop", Integer.class));
            DamagedDataException.unless(row.checksum() == found.getInt("checksum"), "a supplier's checksum");
            return rows.add(row);
        };
        Sql.unchecked(() ->
                Sql.forEach(handle, "SELECT * FROM suppliers WHERE " + condition + " ORDER BY id", reader, arguments));
        return rows;
    }
}
