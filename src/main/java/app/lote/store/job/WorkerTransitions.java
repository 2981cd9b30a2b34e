package app.lote.store.job;

import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.run.RetryPolicy;
import app.lote.model.source.ServicePause;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.Restocks;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.supplier.ListStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The transitions that the worker makes. Each does nothing if a user's request came first. */
public final class WorkerTransitions {
    private final Database database;
    private final Transitions transitions;

    public WorkerTransitions(Database database, Transitions transitions) {
        this.database = database;
        this.transitions = transitions;
    }

    private interface Change {
        void make(Handle handle, Job job) throws SQLException;
    }

    /** The same, with their times taken from another clock. */
    public WorkerTransitions on(Clock clock) {
        return new WorkerTransitions(database, transitions.on(clock));
    }

    public Optional<JobLease> start(long id) {
        return transitions.write(handle -> {
            Job job = JobRows.get(handle, id);
            return job.state() == JobState.QUEUED ? Optional.of(start(handle, job)) : Optional.empty();
        });
    }

    /** Accepts a job that its caller runs at once, so that the worker never sees it queued. */
    public JobLease acceptAndStart(JobRequest request, Asker asker) {
        return transitions.write(handle ->
                start(handle, transitions.add(handle, request, asker, Message.of("core.step.accepted", asker.door()))));
    }

    /** Stores what a job has settled before its first row, and says so on its timeline. */
    public void prepared(JobLease lease, JobSpec spec, Checkpoint next, Message step) {
        whileOwned(lease, (handle, job) -> {
            Transitions.saveSpec(handle, job, spec);
            Checkpoints.save(handle, job.id(), next, 0, 0);
            transitions.record(handle, job, job.state(), step);
        });
    }

    public void finish(JobLease lease) {
        whileOwned(lease, this::finish);
    }

    /** Queues other jobs in the same transaction, so that only a job that succeeds is followed, and exactly once. */
    public void finishAndQueue(JobLease lease, List<FollowingJob> following) {
        whileOwned(lease, (handle, job) -> {
            finish(handle, job);
            for (FollowingJob next : following) {
                transitions.add(
                        handle,
                        next.request(),
                        next.asker(),
                        Message.of("core.step.accepted", next.asker().door()));
            }
        });
    }

    private void finish(Handle handle, Job job) throws SQLException {
        if (job.isUndo()) {
            HeldChanges.forget(handle, job.number());
            RememberedAnswers.forget(handle, job.number());
            ListStore.forget(handle, job.number());
            Restocks.forget(handle, job.number());
        }
        transitions.move(
                handle,
                job,
                JobState.SUCCEEDED,
                Message.of("core.step.done." + job.spec().kind().key()));
    }

    /** Queues the job again if the failure may pass and it has a retry left. */
    public void fail(JobLease lease, Failure failure) {
        whileOwned(lease, (handle, job) -> {
            if (failure.reason() == Reason.UNAVAILABLE
                    && job.spec().awaitsScheduledDownload()
                    && !isAttended(handle, job)) {
                awaitLink(handle, job, failure);
                return;
            }
            int failures = Math.max(1, runsWithoutProgress(handle, job));
            RetryPolicy policy = job.spec().policy();
            Optional<Duration> backoff = policy.backoff(failures);
            if (!failure.reason().mayPass() || backoff.isEmpty()) {
                transitions.fail(handle, job, failure);
                return;
            }
            Instant next = transitions.now().plus(backoff.get());
            Transitions.noteError(handle, job, failure);
            Sql.update(handle, "UPDATE checkpoints SET runs_without_progress = ? WHERE job = ?", failures, job.id());
            Sql.update(
                    handle,
                    "UPDATE jobs SET retried = retried + 1, not_before = ? WHERE id = ?",
                    next.toEpochMilli(),
                    job.id());
            transitions.move(
                    handle,
                    job,
                    JobState.QUEUED,
                    Message.of("core.step.retrying", failure.message(), failures, policy.retries(), next));
        });
    }

    /**
     * After a login or a wake the network may be minutes late, and the next run hours away, so this spends no retry.
     * The last try fails with its own cause, which says more than an expiry would.
     */
    private void awaitLink(Handle handle, Job job, Failure failure) throws SQLException {
        Instant next = transitions.now().plus(RetryPolicy.growingWait(job.runs().attempts()));
        if (next.isBefore(job.times().deadline())) {
            waitUntil(handle, job, next, failure, Message.of("core.step.trying-again", failure.message(), next));
        } else {
            transitions.fail(handle, job, failure);
        }
    }

    /** Queues a job that only waits for a service, so that others can run meanwhile. It spends no retry. */
    public void stepAside(JobLease lease, ServicePause pause) {
        Failure why = new Failure(Reason.UNAVAILABLE, pause.what(), null);
        Message step = Message.of("core.step.stepped-aside", pause.what());
        whileOwned(lease, (handle, job) -> waitUntil(handle, job, pause.until(), why, step));
    }

    private void waitUntil(Handle handle, Job job, Instant next, Failure why, Message step) throws SQLException {
        Transitions.forgiveRun(handle, job);
        Transitions.noteError(handle, job, why);
        Sql.update(handle, "UPDATE jobs SET not_before = ? WHERE id = ?", next.toEpochMilli(), job.id());
        transitions.move(handle, job, JobState.QUEUED, step);
    }

    public void interrupt(JobLease lease) {
        whileOwned(lease, transitions::interrupt);
    }

    public void expire(long id) {
        change(id, (handle, job) -> {
            Instant deadline = job.times().deadline();
            if (job.state() == JobState.QUEUED && !deadline.isAfter(transitions.now())) {
                transitions.fail(handle, job, Failure.of(Reason.EXPIRED, "core.import.expired", deadline));
            }
        });
    }

    /** Marks what an earlier process left running, or was waiting for, when it died, and what has expired since. */
    public void recover() {
        String leftOrOver = "state = 'RUNNING' OR state = 'QUEUED' AND (attended OR deadline <= ?)";
        for (Job left : database.read(
                handle -> JobRows.where(handle, leftOrOver, transitions.now().toEpochMilli()))) {
            change(left.id(), (handle, job) -> {
                if (job.state() == JobState.RUNNING || isAttended(handle, job)) {
                    transitions.move(handle, job, JobState.INTERRUPTED, Message.of("core.step.left-over"));
                } else {
                    transitions.fail(
                            handle,
                            job,
                            Failure.of(
                                    Reason.EXPIRED,
                                    "core.import.expired",
                                    job.times().deadline()));
                }
            });
        }
    }

    /** Unlike a user's resume, this renews no retries: a job that keeps killing the process must end. */
    public void resumeUnattended(long id) {
        change(id, (handle, job) -> {
            if (job.state() != JobState.INTERRUPTED) {
                return;
            }
            int crashes = runsWithoutProgress(handle, job);
            if (crashes > job.spec().policy().retries()) {
                transitions.fail(handle, job, Failure.of(Reason.CRASHED, "core.import.crashes", crashes));
                return;
            }
            Sql.update(
                    handle,
                    "UPDATE jobs SET attended = FALSE, deadline = ?, retried = retried + ? WHERE id = ?",
                    job.spec().policy().deadline(transitions.now()).toEpochMilli(),
                    Math.min(crashes, 1),
                    id);
            transitions.move(handle, job, JobState.QUEUED, Message.of("core.step.resumed-by-itself"));
        });
    }

    /** The run counts as one without progress until it saves something, so that a crash needs no write to be counted. */
    private JobLease start(Handle handle, Job job) throws SQLException {
        Transitions.noteError(handle, job, null);
        Sql.update(
                handle,
                "UPDATE checkpoints SET runs_without_progress = runs_without_progress + 1 WHERE job = ?",
                job.id());
        Sql.update(
                handle,
                "UPDATE jobs SET attempts = attempts + 1, last_run = ?, started_at = COALESCE(started_at, ?) WHERE id = ?",
                Transitions.nextStep(handle),
                transitions.now().toEpochMilli(),
                job.id());
        if (job.runs().attempts() > 0 && job.spec().awaitsOrigin()) {
            // What it downloads now is newer than any list that was imported while it waited.
            Sql.update(
                    handle, "UPDATE jobs SET precedence = ? WHERE id = ?", transitions.precedenceNow(handle), job.id());
        }
        if (job.times().started() == null) {
            Sql.update(
                    handle,
                    "UPDATE jobs SET products_before = ? WHERE id = ?",
                    ProductTable.CATALOGS.lastNumber(handle, job.catalog().id()),
                    job.id());
        }
        int done = job.checkpoint().counts().cursor();
        Message cause = job.isUndo()
                ? Message.of("core.step.undoing")
                : done == 0 ? Message.of("core.step.started") : Message.of("core.step.continued", done);
        transitions.move(handle, job, JobState.RUNNING, cause);
        return new JobLease(JobRows.get(handle, job.id()));
    }

    private void whileOwned(JobLease lease, Change change) {
        change(lease.id(), (handle, job) -> {
            if (lease.owns(job)) {
                change.make(handle, job);
            }
        });
    }

    private void change(long id, Change change) {
        transitions.write(handle -> {
            change.make(handle, JobRows.get(handle, id));
            return true;
        });
    }

    private static boolean isAttended(Handle handle, Job job) throws SQLException {
        return Sql.number(handle, "SELECT 1 FROM jobs WHERE id = ? AND attended", job.id()) == 1;
    }

    private static int runsWithoutProgress(Handle handle, Job job) throws SQLException {
        return (int) Sql.number(handle, "SELECT runs_without_progress FROM checkpoints WHERE job = ?", job.id());
    }
}
