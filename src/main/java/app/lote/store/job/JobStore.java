package app.lote.store.job;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.QueueStats;
import app.lote.model.job.TimelineStep;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Questions about imports, and the notes on them that change no state. */
public final class JobStore {
    private final Database database;

    public JobStore(Database database) {
        this.database = database;
    }

    public JobStatus get(long id) {
        return database.read(handle -> JobRows.get(handle, id));
    }

    public List<JobStatus> all() {
        return where("TRUE");
    }

    /** Every import that still matters, and the latest of those that are over. */
    public List<JobStatus> recent(int latest) {
        return where(
                "id > (SELECT MAX(id) FROM imports) - ? OR state NOT IN ('SUCCEEDED', 'CANCELLED') AND shelf = 'KEPT'",
                latest);
    }

    public List<JobStatus> inState(JobState state) {
        return where("state = ?", state.name());
    }

    public List<JobStatus> stoppedAfter(Instant time) {
        return where("stopped_at > ?", time.toEpochMilli());
    }

    public Optional<JobStatus> byRequestKey(String key) {
        return where("request_key = ?", key).stream().findFirst();
    }

    /** Interrupted imports into a catalog that nothing has written to since. */
    public List<JobStatus> interruptedLastIn(String catalog) {
        return where("""
                state = 'INTERRUPTED' AND catalog = ? AND undo_outcome IS NULL AND retry_of IS NULL AND NOT EXISTS (
                    SELECT 1 FROM imports o WHERE o.catalog = i.catalog AND o.last_run > i.last_run
                    AND NOT o.dry_run AND o.created + o.updated + o.unchanged > 0)""", catalog);
    }

    /** Imports whose file still lies in a watched folder. */
    public List<JobStatus> dropped() {
        return where("dropped_at IS NOT NULL");
    }

    public void forgetDrop(long id) {
        database.write(handle -> handle.execute("UPDATE imports SET dropped_at = NULL WHERE id = ?", id));
    }

    public List<TimelineStep> timeline(long id) {
        return database.read(handle -> handle.select("SELECT * FROM timeline WHERE import_id = ? ORDER BY id", id)
                .map((row, context) -> new TimelineStep(
                        Instant.ofEpochMilli(row.getLong("happened_at")),
                        JobState.valueOf(row.getString("state")),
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

    public QueueStats stats() {
        return database.read(handle -> {
            Map<JobState, Integer> imports = new EnumMap<>(JobState.class);
            for (JobState state : JobState.values()) {
                imports.put(state, number(handle, "SELECT COUNT(*) FROM imports WHERE state = ?", state.name()));
            }
            return new QueueStats(
                    imports,
                    number(handle, "SELECT COUNT(*) FROM imports WHERE state = 'FAILED' AND reason = 'EXPIRED'"),
                    number(handle, "SELECT COALESCE(SUM(retried), 0) FROM imports"),
                    number(handle, "SELECT COUNT(*) FROM outbox"));
        });
    }

    private List<JobStatus> where(String condition, Object... arguments) {
        return database.read(handle -> JobRows.where(handle, condition, arguments));
    }

    private static int number(Handle handle, String query, Object... arguments) {
        return handle.select(query, arguments).mapTo(int.class).one();
    }
}
