package app.lote.store;

import app.lote.model.ImportJob;
import app.lote.model.ImportState;
import app.lote.model.Message;
import app.lote.model.Stats;
import app.lote.model.Step;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Questions about imports, and the notes on them that change no state. */
public final class ImportStore {
    private final Database database;

    public ImportStore(Database database) {
        this.database = database;
    }

    public ImportJob get(long id) {
        return database.read(handle -> ImportRows.get(handle, id));
    }

    public List<ImportJob> all() {
        return where("TRUE");
    }

    /** Every import that still matters, and the latest of those that are over. */
    public List<ImportJob> recent(int latest) {
        return where(
                "id > (SELECT MAX(id) FROM imports) - ? OR state NOT IN ('SUCCEEDED', 'CANCELLED') AND shelf = 'KEPT'",
                latest);
    }

    public List<ImportJob> inState(ImportState state) {
        return where("state = ?", state.name());
    }

    public List<ImportJob> stoppedAfter(Instant time) {
        return where("stopped_at > ?", time.toEpochMilli());
    }

    public Optional<ImportJob> byRequestKey(String key) {
        return where("request_key = ?", key).stream().findFirst();
    }

    /** Interrupted imports into a catalog that nothing has written to since. */
    public List<ImportJob> interruptedLastIn(String catalog) {
        return where("""
                state = 'INTERRUPTED' AND catalog = ? AND undo_outcome IS NULL AND retry_of IS NULL AND NOT EXISTS (
                    SELECT 1 FROM imports o WHERE o.catalog = i.catalog AND o.last_run > i.last_run
                    AND NOT o.dry_run AND o.created + o.updated + o.unchanged > 0)""", catalog);
    }

    /** Imports whose file still lies in a watched folder. */
    public List<ImportJob> dropped() {
        return where("dropped_at IS NOT NULL");
    }

    public void forgetDrop(long id) {
        database.write(handle -> handle.execute("UPDATE imports SET dropped_at = NULL WHERE id = ?", id));
    }

    public List<Step> timeline(long id) {
        return database.read(handle -> handle.select("SELECT * FROM timeline WHERE import_id = ? ORDER BY id", id)
                .map((row, context) -> new Step(
                        Instant.ofEpochMilli(row.getLong("happened_at")),
                        ImportState.valueOf(row.getString("state")),
                        StoredJson.read(row.getString("cause"), Message.class)))
                .list());
    }

    /** When anything last happened to an import. */
    public Optional<Instant> lastStep() {
        return database.read(handle -> handle.select("SELECT happened_at FROM timeline ORDER BY id DESC LIMIT 1")
                .mapTo(long.class)
                .findOne()
                .map(Instant::ofEpochMilli));
    }

    public Stats stats() {
        return database.read(handle -> {
            Map<ImportState, Integer> imports = new EnumMap<>(ImportState.class);
            for (ImportState state : ImportState.values()) {
                imports.put(state, number(handle, "SELECT COUNT(*) FROM imports WHERE state = ?", state.name()));
            }
            return new Stats(
                    imports,
                    number(handle, "SELECT COUNT(*) FROM imports WHERE state = 'FAILED' AND reason = 'EXPIRED'"),
                    number(handle, "SELECT COALESCE(SUM(retried), 0) FROM imports"),
                    number(handle, "SELECT COUNT(*) FROM outbox"));
        });
    }

    private List<ImportJob> where(String condition, Object... arguments) {
        return database.read(handle -> ImportRows.where(handle, condition, arguments));
    }

    private static int number(Handle handle, String query, Object... arguments) {
        return handle.select(query, arguments).mapTo(int.class).one();
    }
}
