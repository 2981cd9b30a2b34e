package app.lote.store.job;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Survey;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;

/** The transitions that the worker makes. Each does nothing if a user's request came first. */
public final class WorkerTransitions {
    private final Database database;
    private final Transitions transitions;

    public WorkerTransitions(Database database, Transitions transitions) {
        this.database = database;
        this.transitions = transitions;
    }

    /** The run counts as fruitless until it saves something, so that a crash needs no write to be counted. */
    public Optional<JobLease> start(long id) {
        return transitions.change(id, (handle, job) -> {
            if (job.state() != JobState.QUEUED) {
                return Optional.empty();
            }
            long step = Transitions.nextStep(handle);
            handle.execute("""
                    UPDATE imports SET attempts = attempts + 1, fruitless = fruitless + 1, reason = NULL, error = NULL,
                        precedence = COALESCE(precedence, ?), last_run = ?, started_at = COALESCE(started_at, ?)
                    WHERE id = ?""", step, step, transitions.now().toEpochMilli(), id);
            JobStatus running = transitions.move(handle, job, JobState.RUNNING, startOf(job));
            return handle.select("SELECT resumed, answered_sku FROM imports WHERE id = ?", id)
                    .map((row, context) -> new JobLease(running, row.getBoolean(1), row.getString(2)))
                    .findOne();
        });
    }

    public void prepared(JobLease run, Survey survey) {
        whileOwned(run, (handle, job) -> {
            handle.execute(
                    "UPDATE imports SET layout = ?, total = ? WHERE id = ?",
                    StoredJson.write(survey.layout()),
                    survey.total(),
                    run.id());
            transitions.record(handle, run.id(), job.state(), Message.of("core.step.prepared", survey.total()));
        });
    }

    public void finish(JobLease run) {
        whileOwned(run, (handle, job) -> {
            UndoProgress undo = job.undo();
            if (undo != null) {
                transitions.move(handle, job, undo.outcome(), Message.of("core.step.undone"));
                return;
            }
            Layout layout = job.layout();

            if (layout != null && !job.isDryRun() && job.file().retryOf() == null) {
                MappingStore.remember(handle, job.options(), layout);
            }
            transitions.move(handle, job, JobState.SUCCEEDED, Message.of("core.step.succeeded"));
        });
    }

    /** Queues the import again if the failure may pass and it has a retry left. */
    public void fail(JobLease run, Failure failure) {
        whileOwned(run, (handle, job) -> {
            int failures = Math.max(1, fruitless(handle, job));
            Optional<Duration> backoff = job.options().policy().backoff(failures);
            if (!failure.reason().mayPass() || backoff.isEmpty()) {
                transitions.fail(handle, job, failure);
                return;
            }
            Instant next = transitions.now().plus(backoff.get());
            Transitions.noteError(handle, job, failure);
            handle.execute(
                    "UPDATE imports SET fruitless = ?, retried = retried + 1, not_before = ? WHERE id = ?",
                    failures,
                    next.toEpochMilli(),
                    job.id());
            Message cause = Message.of(
                    "core.step.retrying",
                    failure.message(),
                    failures,
                    job.options().policy().retries(),
                    next);
            transitions.move(handle, job, JobState.QUEUED, cause);
        });
    }

    public void interrupt(JobLease run) {
        whileOwned(run, transitions::interrupt);
    }

    public void expire(long id) {
        transitions.change(id, (handle, job) -> {
            Instant deadline = job.schedule().deadline();
            boolean over = job.state() == JobState.QUEUED && !deadline.isAfter(transitions.now());
            return over
                    ? transitions.fail(handle, job, Failure.of(Reason.EXPIRED, "core.import.expired", deadline))
                    : job;
        });
    }

    /** Marks what an earlier process left running, or was waiting for, when it died, and what has expired since. */
    public void recover() {
        for (JobStatus left :
                database.read(handle -> JobRows.where(handle, "state = 'RUNNING' OR state = 'QUEUED' AND attended"))) {
            transitions.write(
                    handle -> transitions.move(handle, left, JobState.INTERRUPTED, Message.of("core.step.left-over")));
        }
        long now = transitions.now().toEpochMilli();
        database.read(handle -> JobRows.where(handle, "state = 'QUEUED' AND deadline <= ?", now))
                .forEach(job -> expire(job.id()));
    }

    /** Unlike a user's resume, this renews no retries: an import that keeps killing the process must end. */
    public void resumeUnattended(long id) {
        transitions.change(id, (handle, job) -> {
            if (job.state() != JobState.INTERRUPTED) {
                return job;
            }
            int crashes = fruitless(handle, job);
            if (crashes > job.options().policy().retries()) {
                return transitions.fail(handle, job, Failure.of(Reason.CRASHED, "core.import.crashes", crashes));
            }
            handle.execute(
                    "UPDATE imports SET attended = FALSE, deadline = ?, retried = retried + ? WHERE id = ?",
                    job.options().policy().deadline(transitions.now()).toEpochMilli(),
                    Math.min(crashes, 1),
                    id);
            return transitions.move(handle, job, JobState.QUEUED, Message.of("core.step.resumed-by-itself"));
        });
    }

    private void whileOwned(JobLease run, BiConsumer<Handle, JobStatus> work) {
        transitions.change(run.id(), (handle, job) -> {
            if (run.owns(job)) {
                work.accept(handle, job);
            }
            return job;
        });
    }

    private static Message startOf(JobStatus job) {
        if (job.undo() != null) {
            return Message.of("core.step.undoing");
        }
        int done = job.counts().cursor();
        return done == 0 ? Message.of("core.step.started") : Message.of("core.step.continued", done);
    }

    private static int fruitless(Handle handle, JobStatus job) {
        return handle.select("SELECT fruitless FROM imports WHERE id = ?", job.id())
                .mapTo(int.class)
                .one();
    }
}
