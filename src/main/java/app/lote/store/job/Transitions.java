package app.lote.store.job;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.Delivery;
import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobKind;
import app.lote.model.job.spec.JobSpec;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The one place where a job is added or changes state: guarded, on its timeline, and with its callback if it ends. */
public final class Transitions {
    private static final Logger LOG = Logger.getLogger(Transitions.class.getName());

    private final Database database;
    private final Clock clock;

    /** The same clock, unless jobs are being dated back: their lifetime still starts now. */
    private final Clock present;

    private final Function<JobStatus, Optional<Delivery>> callbackFor;
    private final Runnable onChange;

    /**
     * Wires it to those who hear of transitions.
     *
     * @param callbackFor asked whenever a job that has callbacks stops, within that transaction
     * @param onChange told after every transaction, once it is synced
     */
    public Transitions(
            Database database, Clock clock, Function<JobStatus, Optional<Delivery>> callbackFor, Runnable onChange) {
        this(database, clock, clock, callbackFor, onChange);
    }

    private Transitions(
            Database database,
            Clock clock,
            Clock present,
            Function<JobStatus, Optional<Delivery>> callbackFor,
            Runnable onChange) {
        this.database = database;
        this.clock = clock;
        this.present = present;
        this.callbackFor = callbackFor;
        this.onChange = onChange;
    }

    public <T extends @Nullable Object> T write(Database.Work<T> work) {
        T result = database.write(work);
        onChange.run();
        return result;
    }

    public <T extends @Nullable Object> T read(Database.Work<T> work) {
        return database.read(work);
    }

    Transitions on(Clock other) {
        return new Transitions(database, other, present, callbackFor, onChange);
    }

    public Instant now() {
        return clock.instant();
    }

    /** Adds a queued job under the next number. An undo uses up none, so it takes an id that is no number. */
    Job add(Handle handle, JobRequest request, Asker asker, Message cause) throws SQLException {
        JobSpec spec = request.spec();
        Job parent = request.parent();
        long id = spec.kind() == JobKind.UNDO
                ? Math.min(0, Sql.number(handle, "SELECT MIN(id) FROM jobs")) - 1
                : Sql.number(handle, "SELECT MAX(id) FROM jobs") + 1;
        int catalog = parent != null
                ? parent.catalog().id()
                : spec.isDryRun()
                        ? CatalogRow.named(handle, request.catalog()).id()
                        : CatalogRow.createIfMissing(handle, request.catalog());
        boolean continues = parent != null && request.continuesParent();
        long precedence = parent != null && continues
                ? parent.precedence()
                : precedenceNow(handle) + request.delay().toMillis();
        Instant now = now();
        Instant lifeStarts = clock.equals(present) ? now : present.instant();
        String json = StoredJson.write(spec);
        Sql.update(
                handle,
                """
                INSERT INTO jobs (id, kind, spec, spec_checksum, catalog, catalog_name, parent, request_key, dry_run, precedence, state,
                    attended, dropped, last_run, accepted_at, not_before, deadline, file_copy, supplier, demo_data, doubted)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'QUEUED', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                id,
                spec.kind().name(),
                json,
                JobRows.checksumOf(json),
                catalog,
                request.catalog(),
                parent == null ? null : parent.id(),
                asker.key(),
                spec.isDryRun(),
                precedence,
                asker.attended(),
                request.dropped(),
                nextStep(handle),
                now.toEpochMilli(),
                now.plus(request.delay()).toEpochMilli(),
                spec.policy().deadline(lifeStarts).toEpochMilli(),
                spec.fileCopy(),
                Optional.ofNullable(spec.supplier()).map(SupplierRef::id).orElse(null),
                spec.bringsDemoData(),
                spec.doubt() != null);
        Sql.update(
                handle,
                "INSERT INTO checkpoints (job, canary) VALUES (?, ?)",
                id,
                parent != null && continues ? parent.checkpoint().canary() : null);
        Job job = JobRows.get(handle, id);
        record(handle, job, JobState.QUEUED, cause);
        return job;
    }

    /** The time, unless the clock has been set back: then just past that of every job whose time has come. */
    long precedenceNow(Handle handle) throws SQLException {
        return Math.max(
                clock.millis(),
                Sql.number(handle, "SELECT MAX(precedence) FROM jobs WHERE attempts > 0 OR not_before <= accepted_at")
                        + 1);
    }

    void move(Handle handle, Job job, JobState next, Message cause) throws SQLException {
        if (!job.state().canBecome(next)) {
            throw notNow(job);
        }
        Long stopped = next.isActive() ? null : clock.millis();
        Sql.update(
                handle,
                "UPDATE jobs SET state = ?, stopped_at = ?, aged_from = (SELECT GREATEST(clock_trusted, ?) FROM store_state) WHERE id = ?",
                next.name(),
                stopped,
                clock.millis(),
                job.id());
        boolean undone = job.isUndo() && next.isFinished();
        record(handle, job, undone ? JobRows.get(handle, job.number()).state() : next, cause);
        if (!next.isActive() && !job.spec().callbacks().destinations().isEmpty()) {
            callbackFor
                    .apply(JobRows.status(handle, job.number()))
                    .ifPresent(delivery -> OutboxStore.add(handle, delivery, now()));
        }
    }

    public void record(Handle handle, Job job, JobState state, Message cause) throws SQLException {
        Sql.update(
                handle,
                "INSERT INTO timeline VALUES (?, ?, ?, ?, ?)",
                nextStep(handle),
                job.number(),
                clock.millis(),
                state.name(),
                StoredJson.write(cause));
        LOG.info(() -> "Job " + job.number() + " " + state.key() + ": "
                + Texts.english().get(cause));
    }

    void fail(Handle handle, Job job, Failure failure) throws SQLException {
        noteError(handle, job, failure);
        move(handle, job, JobState.FAILED, failure.message());
    }

    void cancel(Handle handle, Job job) throws SQLException {
        noteError(handle, job, null);
        move(handle, job, JobState.CANCELLED, Message.of("core.step.cancelled"));
    }

    void interrupt(Handle handle, Job job) throws SQLException {
        forgiveRun(handle, job);
        move(handle, job, JobState.INTERRUPTED, Message.of("core.step.interrupted"));
    }

    /** A run that was stopped on purpose does not count as one that failed. */
    static void forgiveRun(Handle handle, Job job) throws SQLException {
        if (job.state() == JobState.RUNNING) {
            Sql.update(
                    handle,
                    "UPDATE checkpoints SET runs_without_progress = GREATEST(runs_without_progress - 1, 0) WHERE job = ?",
                    job.id());
        }
    }

    static void noteError(Handle handle, Job job, @Nullable Failure failure) throws SQLException {
        Sql.update(
                handle,
                "UPDATE jobs SET reason = ?, error = ? WHERE id = ?",
                failure == null ? null : failure.reason().name(),
                failure == null ? null : StoredJson.write(failure.message()),
                job.id());
    }

    static void saveSpec(Handle handle, Job job, JobSpec spec) throws SQLException {
        String json = StoredJson.write(spec);
        Sql.update(
                handle,
                "UPDATE jobs SET spec = ?, spec_checksum = ?, file_copy = ? WHERE id = ?",
                json,
                JobRows.checksumOf(json),
                spec.fileCopy(),
                job.id());
    }

    static long nextStep(Handle handle) throws SQLException {
        return Sql.number(handle, "SELECT MAX(id) FROM timeline") + 1;
    }

    static Failure notNow(Job job) {
        return Failure.of(
                Reason.CONFLICT,
                "core.import.not-now",
                Long.toString(job.number()),
                job.state().label());
    }
}
