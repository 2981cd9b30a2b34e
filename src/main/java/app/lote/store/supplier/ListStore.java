package app.lote.store.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.origin.LoginChoices;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.OriginState;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Each supplier's lists: how their files were read, and where they are fetched from. */
public final class ListStore {
    private static final String ONE = " WHERE supplier = ? AND number = ?";

    private final Database database;

    /** An origin as JSON, under the name of its kind. */
    private record StoredOrigin(
            Origin.@Nullable WebLink web, Origin.@Nullable FileServer server, Origin.@Nullable Mailbox mail) {
        static StoredOrigin of(Origin origin) {
            return new StoredOrigin(
                    origin instanceof Origin.WebLink link ? link : null,
                    origin instanceof Origin.FileServer files ? files : null,
                    origin instanceof Origin.Mailbox mailbox ? mailbox : null);
        }

        Origin origin() {
            return web != null ? web : server != null ? server : requireNonNull(mail);
        }
    }

    public ListStore(Database database) {
        this.database = database;
    }

    public OriginState originState(int supplier, int list) {
        return database.read(handle -> originState(handle, supplier, list));
    }

    public void changeOriginState(int supplier, int list, UnaryOperator<OriginState> change) {
        database.write(handle -> changeOriginState(handle, supplier, list, change));
    }

    public static int changeOriginState(Handle handle, int supplier, int list, UnaryOperator<OriginState> change) {
        String next = StoredJson.write(change.apply(originState(handle, supplier, list)));
        return handle.execute("UPDATE supplier_lists SET link_state = ?" + ONE, next, supplier, list);
    }

    /** The last import that was queued for the list's origin, since that was last changed. */
    public Optional<Long> lastOriginJob(int supplier, int list) {
        return database.read(handle -> handle.select("SELECT link_job FROM supplier_lists" + ONE, supplier, list)
                .mapTo(Long.class)
                .findOne());
    }

    /** When the last file of that list that stands was handed to Lote. */
    public Optional<Instant> lastFileAt(int supplier, int list) {
        return database.read(handle -> handle.select(
                        "SELECT MAX(accepted_at) FROM list_shapes s JOIN jobs j ON j.id = s.job WHERE s.supplier = ? AND s.list = ?",
                        supplier,
                        list)
                .mapTo(Long.class)
                .findOne()
                .map(Instant::ofEpochMilli));
    }

    public void saveLastOriginJob(int supplier, int list, long job) {
        database.write(handle -> handle.execute("UPDATE supplier_lists SET link_job = ?" + ONE, job, supplier, list));
    }

    /** Adds a list, or changes whether it is partial and where it comes from. */
    public static void save(Handle handle, int supplier, int number, boolean partial, @Nullable Origin origin) {
        String json = origin == null ? null : StoredJson.write(StoredOrigin.of(origin));
        handle.execute(
                "MERGE INTO supplier_lists (supplier, number, partial, origin, checksum) VALUES (?, ?, ?, ?, ?)",
                supplier,
                number,
                partial,
                json,
                checksum(partial, json));
    }

    /** Remembers how that job has read a file of one of the supplier's lists. */
    public static void remember(Handle handle, long job, int supplier, ListShape shape) {
        String json = StoredJson.write(shape);
        handle.execute(
                "MERGE INTO list_shapes VALUES (?, ?, ?, ?, ?, ?)",
                job,
                supplier,
                shape.list(),
                StoredJson.write(shape.headers()),
                json,
                Checksums.add(supplier, json));
    }

    /** For a job that is undone. */
    public static void forget(Handle handle, long job) {
        handle.execute("DELETE FROM list_shapes WHERE job = ?", job);
    }

    /** For a job that can no longer be undone. */
    public static void forgetReplacedBy(Handle handle, long job) {
        handle.execute("""
                DELETE FROM list_shapes l WHERE EXISTS (SELECT 1 FROM list_shapes n
                    WHERE n.job = ? AND l.job < n.job AND l.supplier = n.supplier AND l.list = n.list AND l.headers = n.headers)""", job);
    }

    /** A list whose files have all been undone, and that has no origin, is left out. */
    public static List<SupplierList> of(Handle handle, int supplier) {
        Collection<ListShape> shapes = shapes(handle, supplier).values();
        List<SupplierList> lists = new ArrayList<>();
        Sql.RowVisitor reader = row -> {
            int number = row.getInt("number");
            boolean partial = row.getBoolean("partial");
            String origin = row.getString("origin");
            DamagedDataException.unless(checksum(partial, origin) == row.getInt("checksum"), "a supplier's list");
            List<ListShape> own =
                    shapes.stream().filter(shape -> shape.list() == number).toList();
            Origin from = origin == null
                    ? null
                    : StoredJson.read(origin, StoredOrigin.class).origin();
            return (from == null && own.isEmpty()) || lists.add(new SupplierList(number, partial, from, own));
        };
        Sql.unchecked(() -> Sql.forEach(
                handle, "SELECT * FROM supplier_lists WHERE supplier = ? ORDER BY number", reader, supplier));
        return lists;
    }

    static void apply(Handle handle, int supplier, SupplierEdit edit, @Nullable Origin origin) {
        SupplierEdit.ListEdit list = edit.list();
        if (list != null) {
            save(handle, supplier, list.number(), list.partial(), origin);
        }
        if (list != null && (list.replacesOrigin() || !list.login().equals(LoginChoices.NONE))) {
            handle.execute("UPDATE supplier_lists SET link_job = NULL" + ONE, supplier, list.number());
        }
        if (list != null && list.replacesOrigin()) {
            changeOriginState(handle, supplier, list.number(), OriginState::forNewOrigin);
        }
        SupplierEdit.Columns columns = edit.columns();
        if (columns != null) {
            shapes(handle, supplier).forEach((job, shape) -> remember(handle, job, supplier, columns.over(shape)));
        }
        of(handle, supplier)
                .forEach(saved -> changeOriginState(handle, supplier, saved.number(), OriginState::withoutVersion));
    }

    static void forgetAll(Handle handle, int supplier) {
        handle.execute("DELETE FROM list_shapes WHERE supplier = ?", supplier);
        handle.execute("DELETE FROM supplier_lists WHERE supplier = ?", supplier);
    }

    static void verify(Handle handle) throws SQLException {
        Sql.scan(handle, "SELECT * FROM list_shapes", row -> read(row).list() > 0);
        MailAccountStore.all(handle);
    }

    /** The latest for each list and set of headers, by its job, latest first. */
    private static Map<Long, ListShape> shapes(Handle handle, int supplier) {
        Map<Long, ListShape> shapes = new LinkedHashMap<>();
        Sql.unchecked(() -> Sql.forEach(
                handle,
                "SELECT * FROM list_shapes WHERE job IN (SELECT MAX(job) FROM list_shapes WHERE supplier = ? GROUP BY list, headers) ORDER BY job DESC",
                row -> shapes.put(row.getLong("job"), read(row)) == null,
                supplier));
        return shapes;
    }

    private static ListShape read(ResultSet row) throws SQLException {
        String json = row.getString("shape");
        DamagedDataException.unless(
                Checksums.add(row.getInt("supplier"), json) == row.getInt("checksum"), "a list's columns");
        return StoredJson.read(json, ListShape.class);
    }

    private static OriginState originState(Handle handle, int supplier, int list) {
        return handle.select("SELECT link_state FROM supplier_lists" + ONE, supplier, list)
                .mapTo(String.class)
                .findOne()
                .map(json -> StoredJson.read(json, OriginState.class))
                .orElse(OriginState.NONE);
    }

    private static int checksum(boolean partial, @Nullable String origin) {
        return Checksums.add(Checksums.add(0, partial), origin);
    }
}
