package app.lote.store.job;

import app.lote.model.job.Delivery;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The one place where an import changes state: guarded, on its timeline, and with its callback if it ends. */
public final class Transitions {
    private static final Logger LOG = Logger.getLogger(Transitions.class.getName());

    private final Database database;
    private final Clock clock;
    private final Function<JobStatus, Optional<Delivery>> callbackFor;
    private final Runnable onChange;

    /**
     * @param callbackFor asked after every transition, within its transaction
     * @param onChange told after every transaction, once it is synced
     */
    public Transitions(
            Database database, Clock clock, Function<JobStatus, Optional<Delivery>> callbackFor, Runnable onChange) {
        this.database = database;
        this.clock = clock;
        this.callbackFor = callbackFor;
        this.onChange = onChange;
    }

    <T extends @Nullable Object> T write(Database.Work<T> work) {
        T result = database.write(work);
        onChange.run();
        return result;
    }

    /** Reads an import and acts on it in one transaction, so that it cannot change in between. */
    <T extends @Nullable Object> T change(long id, BiFunction<Handle, JobStatus, T> work) {
        return write(handle -> work.apply(handle, JobRows.get(handle, id)));
    }

    Instant now() {
        return clock.instant();
    }

    JobStatus move(Handle handle, JobStatus job, JobState next, Message cause) {
        if (!job.state().canBecome(next)) {
            throw notNow(job);
        }
        handle.execute(
                "UPDATE imports SET state = ?, stopped_at = ? WHERE id = ?",
                next.name(),
                next.isActive() ? null : clock.millis(),
                job.id());
        record(handle, job.id(), next, cause);
        JobStatus moved = JobRows.get(handle, job.id());
        callbackFor.apply(moved).ifPresent(delivery -> OutboxStore.add(handle, delivery, now()));
        return moved;
    }

    void record(Handle handle, long id, JobState state, Message cause) {
        handle.execute(
                "INSERT INTO timeline VALUES (?, ?, ?, ?, ?)",
                nextStep(handle),
                id,
                clock.millis(),
                state.name(),
                StoredJson.write(cause));
        LOG.info(() ->
                "Import " + id + " " + state.key() + ": " + Texts.english().get(cause));
    }

    JobStatus fail(Handle handle, JobStatus job, Failure failure) {
        noteError(handle, job, failure);
        return move(handle, job, JobState.FAILED, failure.message());
    }

    JobStatus interrupt(Handle handle, JobStatus job) {
        if (job.state() == JobState.RUNNING) { // a run that was stopped on purpose is no failure
            handle.execute("UPDATE imports SET fruitless = GREATEST(fruitless - 1, 0) WHERE id = ?", job.id());
        }
        return move(handle, job, JobState.INTERRUPTED, Message.of("core.step.interrupted"));
    }

    static void noteError(Handle handle, JobStatus job, Failure failure) {
        handle.execute(
                "UPDATE imports SET reason = ?, error = ? WHERE id = ?",
                failure.reason().name(),
                StoredJson.write(failure.message()),
                job.id());
    }

    static long nextStep(Handle handle) {
        return handle.select("SELECT COALESCE(MAX(id), 0) + 1 FROM timeline")
                .mapTo(long.class)
                .one();
    }

    static Failure notNow(JobStatus job) {
        return Failure.of(
                Reason.CONFLICT,
                "core.import.not-now",
                Long.toString(job.id()),
                job.state().label());
    }
}
