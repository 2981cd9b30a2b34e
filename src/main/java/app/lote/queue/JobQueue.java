package app.lote.queue;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.store.job.JobLease;
import app.lote.store.job.JobStore;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.ChangeNotifier;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The queued imports as the worker sees them: which one is due, and which have waited too long. */
public final class JobQueue {
    private final JobStore store;
    private final WorkerTransitions runs;
    private final CallerRegistry callers;
    private final ChangeNotifier changes;
    private final Clock clock;

    private List<JobStatus> queued = List.of();
    private long seen = -1;

    public JobQueue(
            JobStore store, WorkerTransitions runs, CallerRegistry callers, ChangeNotifier changes, Clock clock) {
        this.store = store;
        this.runs = runs;
        this.callers = callers;
        this.changes = changes;
        this.clock = clock;
    }

    /** Starts the oldest import that is due. */
    Optional<JobLease> take(Worker.Duty duty) {
        expire(duty);
        Instant now = clock.instant();
        return queued(duty).stream()
                .filter(job -> !job.schedule().notBefore().isAfter(now))
                .filter(job -> job.schedule().deadline().isAfter(now))
                .findFirst()
                .flatMap(job -> runs.start(job.id()));
    }

    void expire(Worker.Duty duty) {
        for (JobStatus job : queued(duty)) {
            if (!job.schedule().deadline().isAfter(clock.instant())) {
                runs.expire(job.id());
            }
        }
    }

    boolean stillOwns(JobLease run) {
        return run.owns(store.get(run.id()));
    }

    void end(JobLease run, RunEnding ending) {
        if (ending.failure() != null) {
            runs.fail(run, ending.failure());
        } else if (ending.complete()) {
            runs.finish(run);
        } else {
            runs.interrupt(run);
        }
    }

    private List<JobStatus> queued(Worker.Duty duty) {
        long version = changes.version();
        if (version != seen) {
            queued = store.inState(JobState.QUEUED);
            seen = version;
        }
        return queued.stream()
                .filter(job -> duty == Worker.Duty.EVERYTHING || callers.isWaitedFor(job.id()))
                .toList();
    }
}
