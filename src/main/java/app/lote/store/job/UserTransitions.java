package app.lote.store.job;

import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.UndoSpec;
import app.lote.store.db.Sql;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/**
 * The transitions that a user asks for, by a job's number. Once a job has an undo, they apply to that. Each throws a
 * {@link Failure} if the job's state does not allow it, and returns the new status.
 */
public final class UserTransitions {
    private final Transitions transitions;

    public UserTransitions(Transitions transitions) {
        this.transitions = transitions;
    }

    private interface Change {
        void make(Handle handle, JobStatus status) throws SQLException;
    }

    public JobStatus accept(JobRequest request, Asker asker) {
        Message cause = request.delay().isZero()
                ? Message.of("core.step.accepted", asker.door())
                : Message.of(
                        "core.step.accepted-for-later",
                        asker.door(),
                        transitions.now().plus(request.delay()));
        return transitions.write(
                handle -> new JobStatus(transitions.add(handle, request, asker, cause), null, 0, false));
    }

    /** Renews the lifetime and the retries. The spec may have been mended meanwhile. */
    public JobStatus resume(long number, JobSpec spec, Asker asker) {
        return change(number, (handle, status) -> {
            Failure.refuseIf(status.whyNoDetails());
            Job job = status.current();
            if (!status.canResume()) {
                throw Transitions.notNow(job);
            }
            Instant now = transitions.now();
            // A start that the user put off stays put off; a backoff does not.
            Instant start = job.runs().attempts() == 0 ? job.times().notBefore() : now;
            Transitions.saveSpec(handle, job, spec);
            Transitions.noteError(handle, job, null);
            Sql.update(handle, "UPDATE checkpoints SET runs_without_progress = 0 WHERE job = ?", job.id());
            Sql.update(
                    handle,
                    "UPDATE jobs SET resumed = TRUE, retention = 'KEPT', attended = ?, not_before = ?, deadline = ? WHERE id = ?",
                    asker.attended(),
                    start.toEpochMilli(),
                    job.spec().policy().deadline(now).toEpochMilli(),
                    job.id());
            transitions.move(handle, job, JobState.QUEUED, Message.of("core.step.resumed", asker.door()));
        });
    }

    /** A job that was put off now counts as meant to start now. */
    public JobStatus startNow(long number, Asker asker) {
        return change(number, (handle, status) -> {
            Job job = status.current();
            if (job.state() != JobState.QUEUED) {
                throw Transitions.notNow(job);
            }
            Sql.update(
                    handle,
                    "UPDATE jobs SET not_before = ?, attended = ?, precedence = LEAST(precedence, ?) WHERE id = ?",
                    transitions.now().toEpochMilli(),
                    asker.attended(),
                    transitions.precedenceNow(handle),
                    job.id());
            transitions.move(handle, job, JobState.QUEUED, Message.of("core.step.start-now"));
        });
    }

    /** A job that had failed is cancelled by this. */
    public JobStatus undo(long number, UndoSpec spec, Asker asker) {
        return change(number, (handle, status) -> {
            Failure.refuseIf(status.whyNoUndo());
            if (!status.state().isFinished()) {
                transitions.cancel(handle, status.job());
            }
            transitions.add(
                    handle,
                    JobRequest.childOf(status.job(), spec, false),
                    new Asker(asker.door(), asker.attended(), null),
                    Message.of("core.step.undo-asked", asker.door()));
        });
    }

    public JobStatus pause(long number) {
        return change(number, (handle, status) -> {
            if (status.state() != JobState.PAUSED) {
                transitions.move(handle, status.current(), JobState.PAUSED, Message.of("core.step.paused"));
            }
        });
    }

    public JobStatus cancel(long number) {
        return change(number, (handle, status) -> {
            if (status.isUndoing()) {
                throw Failure.of(Reason.CONFLICT, "core.import.undo-cannot-be-cancelled", Long.toString(number));
            }
            if (status.mustFinish() && !status.state().isFinished()) {
                throw Failure.of(Reason.CONFLICT, "supplier.must-finish", Long.toString(number));
            }
            if (status.state() != JobState.CANCELLED) {
                transitions.cancel(handle, status.job());
            }
        });
    }

    /** Gives up on a job's held changes, all or those of these SKUs, and with none named on its failure too. */
    public JobStatus dismiss(long number, Set<String> skus) {
        return change(number, (handle, status) -> {
            Job job = status.job();
            if (!status.needsAttention() || status.isUndoing()) {
                throw Failure.of(Reason.CONFLICT, "core.import.nothing-to-dismiss", Long.toString(number));
            }
            int held = HeldChanges.dismiss(handle, status.current().id(), skus);
            if (held > 0) {
                transitions.record(handle, job, job.state(), Message.of("core.step.held-dismissed", held));
            } else if (!skus.isEmpty()) {
                throw Failure.of(
                        Reason.NOT_FOUND,
                        "core.import.nothing-held-for",
                        Long.toString(number),
                        String.join(", ", skus));
            }
            if ((status.hasFailed() || status.awaitsTies() || status.awaitsOwner()) && skus.isEmpty()) {
                if (status.mustFinish()) {
                    throw Failure.of(Reason.CONFLICT, "supplier.must-finish", Long.toString(number));
                }
                Sql.update(handle, "UPDATE jobs SET retention = 'DISMISSED' WHERE id = ?", number);
                transitions.record(handle, job, job.state(), Message.of("core.step.dismissed"));
            }
        });
    }

    /** Whoever waited for it is leaving. A job that has already stopped stays as it is. */
    public JobStatus interrupt(long number) {
        return change(number, (handle, status) -> {
            if (status.state().isActive()) {
                transitions.interrupt(handle, status.current());
            }
        });
    }

    /** Reads a job and acts on it in one transaction, so that it cannot change in between. */
    private JobStatus change(long number, Change change) {
        return transitions.write(handle -> {
            change.make(handle, JobRows.status(handle, number));
            return JobRows.status(handle, number);
        });
    }
}
