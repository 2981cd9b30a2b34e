package app.lote.store.job;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.QueueStats;
import app.lote.model.job.TimelineStep;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.sheet.RowPlace;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Questions about jobs, and the notes on them that change no state. Lists are oldest first. */
public final class JobStore {
    private final Database database;

    public JobStore(Database database) {
        this.database = database;
    }

    public Job get(long id) {
        return database.read(handle -> JobRows.get(handle, id));
    }

    public JobStatus status(long number) {
        return database.read(handle -> JobRows.status(handle, number));
    }

    /** In the order asked. */
    public List<JobStatus> withNumbers(List<Long> numbers) {
        return database.read(handle ->
                numbers.stream().map(number -> JobRows.status(handle, number)).toList());
    }

    public List<JobStatus> all() {
        return statuses("TRUE");
    }

    /** Every job that still matters, the latest of those that are over, and the latest of those that did something. */
    public List<JobStatus> recent(int latest) {
        return statuses(
                "kind <> 'UNDO' AND j.id > (SELECT MAX(id) FROM jobs) - ? OR (state NOT IN ('SUCCEEDED', 'CANCELLED') OR doubted) AND retention = 'KEPT' OR held > 0 AND "
                        + HeldChanges.waitingCount("j") + " > 0 OR " + JobRows.LEFT_UNMATCHED + " " + """
OR j.id IN (SELECT o.id FROM jobs o JOIN checkpoints oc ON oc.job = o.id
    WHERE o.kind <> 'UNDO' AND oc.edits > 0 AND NOT (o.kind = 'PUBLISH' AND o.dry_run) ORDER BY o.id DESC LIMIT ?)""",
                latest,
                latest);
    }

    public List<JobStatus> inCatalog(String name) {
        return statuses("catalog = (SELECT id FROM catalogs WHERE name = ?)", name);
    }

    public List<Job> inState(JobState state) {
        return database.read(handle -> JobRows.where(handle, "state = ?", state.name()));
    }

    public List<JobStatus> stoppedAfter(Instant time) {
        return statuses("stopped_at > ?", time.toEpochMilli()).stream()
                .filter(status -> status.schedule().stopped() != null)
                .toList();
    }

    public Optional<JobStatus> byRequestKey(String key) {
        return statuses("request_key = ?", key).stream().findFirst();
    }

    /** The pattern is SQL's. */
    public List<JobStatus> withRequestKeyLike(String pattern) {
        return statuses("request_key LIKE ?", pattern);
    }

    /** Interrupted imports of whole files into a catalog that nothing has written to since. */
    public List<JobStatus> interruptedLastIn(String catalog) {
        return statuses("""
                state = 'INTERRUPTED' AND kind = 'IMPORT' AND parent IS NULL AND NOT EXISTS (
                    SELECT 1 FROM jobs o JOIN checkpoints oc ON oc.job = o.id
                    WHERE o.catalog = j.catalog AND o.last_run > j.last_run AND NOT o.dry_run AND oc.edits > 0
                    AND o.kind <> 'PUBLISH')""").stream()
                .filter(status -> status.catalog().equals(catalog))
                .toList();
    }

    /** The rows of an import that edits have put right, and that are therefore no longer rejected. */
    public Set<RowPlace> mendedRows(long importId) {
        return statuses("parent = ? AND kind = 'EDIT' AND state = 'SUCCEEDED'", importId).stream()
                .filter(edit -> edit.undoJob() == null)
                .map(edit -> ((EditSpec) edit.job().spec()).mendedRow())
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    /** The jobs that are about that supplier, and are not over. */
    public List<JobStatus> unfinishedOf(SupplierRef supplier) {
        return statuses(
                "supplier = ? AND state NOT IN ('SUCCEEDED', 'CANCELLED') AND retention <> 'PRUNED'", supplier.id());
    }

    /** The jobs that are not over, and whose request key is that text and the number of a change to the supplier's rules. */
    public List<JobStatus> unfinishedAfterRulesOf(SupplierRef supplier, String keyStart) {
        return statuses("""
                state IN ('QUEUED', 'RUNNING', 'INTERRUPTED')
                AND request_key IN (SELECT CONCAT(?, r.id) FROM jobs r WHERE r.supplier = ? AND r.kind = 'RULES')""", keyStart, supplier.id());
    }

    /** A supplier's jobs that have failed and are not dismissed. */
    public List<JobStatus> failedOf(SupplierRef supplier) {
        return statuses("supplier = ? AND state = 'FAILED' AND retention = 'KEPT'", supplier.id());
    }

    /** The dry runs of a supplier's doubtful lists that the owner has yet to deal with. */
    public List<JobStatus> doubtedOf(SupplierRef supplier) {
        return statuses("supplier = ? AND doubted AND retention = 'KEPT' AND state <> 'CANCELLED'", supplier.id());
    }

    /** The imports that a look into a mailbox has queued. */
    public List<JobStatus> importsQueuedBy(long job) {
        return statuses("parent = ? AND kind = 'IMPORT'", job);
    }

    /** Imports whose file still lies in a watched folder. */
    public List<JobStatus> dropped() {
        return statuses("dropped");
    }

    public void forgetDrop(long id) {
        database.write(handle -> handle.execute("UPDATE jobs SET dropped = FALSE WHERE id = ?", id));
    }

    /** The numbers of the jobs that may yet need a secret: those that will run, and those with a callback to send. */
    public Set<Long> needingSecrets() {
        return database.read(handle -> handle.select(
                        "SELECT CASE kind WHEN 'UNDO' THEN parent ELSE id END FROM jobs WHERE state IN ('QUEUED', 'RUNNING') UNION SELECT import_id FROM outbox")
                .mapTo(long.class)
                .set());
    }

    public List<TimelineStep> timeline(long number) {
        return database.read(handle -> steps(handle, "job_number = ?", number));
    }

    public QueueStats stats() {
        List<JobStatus> all = all();
        Map<JobState, Integer> byState = new EnumMap<>(JobState.class);
        Stream.of(JobState.values()).forEach(state -> byState.put(state, 0));
        all.forEach(status -> byState.merge(status.state(), 1, Integer::sum));
        int expired = (int) all.stream()
                .filter(status -> status.state() == JobState.FAILED && status.reason() == Reason.EXPIRED)
                .count();
        return database.read(handle ->
                new QueueStats(byState, expired, (int) Sql.number(handle, "SELECT SUM(retried) FROM jobs"), (int)
                        Sql.number(handle, "SELECT COUNT(*) FROM outbox")));
    }

    public static List<TimelineStep> steps(Handle handle, String condition, Object... arguments) throws SQLException {
        List<TimelineStep> steps = new ArrayList<>();
        Sql.forEach(
                handle,
                "SELECT happened_at, state, cause FROM timeline WHERE " + condition + " ORDER BY id",
                row -> steps.add(new TimelineStep(
                        Instant.ofEpochMilli(row.getLong(1)),
                        JobState.valueOf(row.getString(2)),
                        StoredJson.read(row.getString(3), Message.class))),
                arguments);
        return steps;
    }

    private List<JobStatus> statuses(String condition, Object... arguments) {
        return database.read(handle -> JobRows.statuses(handle, condition, arguments));
    }
}
