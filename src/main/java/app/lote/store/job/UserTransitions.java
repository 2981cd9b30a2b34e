package app.lote.store.job;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.catalog.RowKey;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Duration;
import java.time.Instant;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The transitions that a user asks for. Each throws a {@link Failure} if the import's state does not allow it. */
public final class UserTransitions {
    private final Transitions transitions;

    public UserTransitions(Transitions transitions) {
        this.transitions = transitions;
    }

    /**
     * Who asks.
     *
     * @param attended whether a terminal command waits for the import, and so takes it along if it dies
     * @param key makes a request that is repeated count once
     */
    public record Asker(
            Message door, boolean attended, @Nullable String key) {}

    public JobStatus accept(SubmittedFile file, ImportOptions options, Duration delay, Asker asker) {
        return transitions.write(handle -> {
            long id = handle.select("SELECT COALESCE(MAX(id), 0) + 1 FROM imports")
                    .mapTo(long.class)
                    .one();
            Instant now = transitions.now();
            handle.execute(
                    """
                    INSERT INTO imports (id, request_key, file_name, file_copy, retry_of, dropped_at, catalog, dry_run,
                        options, state, attended, last_run, accepted_at, not_before, deadline)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'QUEUED', ?, ?, ?, ?, ?)""",
                    id,
                    asker.key(),
                    file.name(),
                    file.copy(),
                    file.retryOf(),
                    file.droppedAt(),
                    options.catalog(),
                    options.saving().dryRun(),
                    StoredJson.write(options),
                    asker.attended(),
                    Transitions.nextStep(handle),
                    now.toEpochMilli(),
                    now.plus(delay).toEpochMilli(),
                    options.policy().deadline(now).toEpochMilli());
            if (file.retryOf() != null) {
                handle.execute("""
                        UPDATE imports SET (layout, total, precedence, answered_sku) =
                            (SELECT layout, rejected, precedence, answered_sku FROM imports WHERE id = ?)
                        WHERE id = ?""", file.retryOf(), id);
            }
            if (!options.saving().dryRun()) {
                CatalogStore.create(handle, options.catalog());
            }
            Message cause = delay.isZero()
                    ? Message.of("core.step.accepted", asker.door())
                    : Message.of("core.step.accepted-for-later", asker.door(), now.plus(delay));
            transitions.record(handle, id, JobState.QUEUED, cause);
            return JobRows.get(handle, id);
        });
    }

    /** Renews the lifetime and the retries. The options may have been mended meanwhile. */
    public JobStatus resume(long id, ImportOptions options, Asker asker) {
        return transitions.change(id, (handle, job) -> {
            Failure.refuseIf(job.whyNoDetails());
            if (!job.canResume()) {
                throw Transitions.notNow(job);
            }
            handle.execute("UPDATE imports SET options = ? WHERE id = ?", StoredJson.write(options), id);
            return queueAgain(handle, job, asker, "core.step.resumed");
        });
    }

    public JobStatus startNow(long id, Asker asker) {
        return transitions.change(id, (handle, job) -> {
            if (job.state() != JobState.QUEUED) {
                throw Transitions.notNow(job);
            }
            handle.execute(
                    "UPDATE imports SET not_before = ?, attended = ? WHERE id = ?",
                    transitions.now().toEpochMilli(),
                    asker.attended(),
                    id);
            return transitions.move(handle, job, JobState.QUEUED, Message.of("core.step.start-now"));
        });
    }

    public JobStatus undo(long id, Asker asker) {
        return transitions.change(id, (handle, job) -> {
            Failure.refuseIf(job.whyNoUndo());
            JobState outcome = job.state().isFinished() ? job.state() : JobState.CANCELLED;
            handle.execute(
                    "UPDATE imports SET undo_outcome = ?, undo_below = ? WHERE id = ?",
                    outcome.name(),
                    RowKey.first(id + 1),
                    id);
            return queueAgain(handle, job, asker, "core.step.undo-asked");
        });
    }

    public JobStatus pause(long id) {
        return transitions.change(
                id,
                (handle, job) -> job.state() == JobState.PAUSED
                        ? job
                        : transitions.move(handle, job, JobState.PAUSED, Message.of("core.step.paused")));
    }

    public JobStatus cancel(long id) {
        return transitions.change(id, (handle, job) -> {
            if (job.state() == JobState.CANCELLED) {
                return job;
            }
            if (job.isUndoing()) {
                throw Failure.of(Reason.CONFLICT, "core.import.undo-cannot-be-cancelled", Long.toString(id));
            }
            handle.execute("UPDATE imports SET reason = NULL, error = NULL WHERE id = ?", id);
            return transitions.move(handle, job, JobState.CANCELLED, Message.of("core.step.cancelled"));
        });
    }

    public JobStatus dismiss(long id) {
        return transitions.change(id, (handle, job) -> {
            if (!job.needsAttention() || job.isUndoing()) {
                throw Transitions.notNow(job);
            }
            handle.execute("UPDATE imports SET shelf = 'DISMISSED' WHERE id = ?", id);
            transitions.record(handle, id, job.state(), Message.of("core.step.dismissed"));
            return JobRows.get(handle, id);
        });
    }

    /** Whoever waited for it is leaving. An import that has already stopped stays as it is. */
    public JobStatus interrupt(long id) {
        return transitions.change(
                id, (handle, job) -> job.state().isActive() ? transitions.interrupt(handle, job) : job);
    }

    private JobStatus queueAgain(Handle handle, JobStatus job, Asker asker, String step) {
        Instant now = transitions.now();
        // A start that the user put off stays put off; a backoff does not.
        Instant start = job.attempts() == 0 ? job.schedule().notBefore() : now;
        handle.execute(
                """
                UPDATE imports SET resumed = TRUE, fruitless = 0, reason = NULL, error = NULL, shelf = 'KEPT',
                    attended = ?, not_before = ?, deadline = ? WHERE id = ?""",
                asker.attended(),
                start.toEpochMilli(),
                job.options().policy().deadline(now).toEpochMilli(),
                job.id());
        return transitions.move(handle, job, JobState.QUEUED, Message.of(step, asker.door()));
    }
}
