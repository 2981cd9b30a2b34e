package app.lote.queue;

import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.store.job.JobLease;
import app.lote.store.job.JobStore;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.ChangeNotifier;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The queued jobs as the worker sees them: which one is due, and which have waited too long. */
public final class JobQueue {
    private final JobStore store;
    private final WorkerTransitions transitions;
    private final CallerRegistry callers;
    private final ChangeNotifier changes;
    private final Clock clock;
    private List<Job> queued = List.of();
    private long seen = -1;

    public JobQueue(
            JobStore store,
            WorkerTransitions transitions,
            CallerRegistry callers,
            ChangeNotifier changes,
            Clock clock) {
        this.store = store;
        this.transitions = transitions;
        this.callers = callers;
        this.changes = changes;
        this.clock = clock;
    }

    /** Starts the oldest job that is due. One that waits to be tried again comes after those that have not failed. */
    Optional<JobLease> take(Worker.Duty duty) {
        expire(duty);
        return due(duty)
                .min(Comparator.comparing(job -> job.runs().error() != null))
                .flatMap(job -> transitions.start(job.id()));
    }

    /** Whether a job could run that is not itself waiting out some trouble. */
    boolean hasWork(Worker.Duty duty) {
        return due(duty).anyMatch(job -> job.runs().error() == null);
    }

    void expire(Worker.Duty duty) {
        for (Job job : queued(duty)) {
            if (!job.times().deadline().isAfter(clock.instant())) {
                transitions.expire(job.id());
            }
        }
    }

    boolean stillOwns(JobLease lease) {
        return lease.owns(store.get(lease.id()));
    }

    void end(JobLease lease, RunEnding ending) {
        ending.record(transitions, lease);
    }

    private Stream<Job> due(Worker.Duty duty) {
        Instant now = clock.instant();
        return queued(duty).stream()
                .filter(job -> job.times().isDue(now) && job.times().deadline().isAfter(now));
    }

    private List<Job> queued(Worker.Duty duty) {
        long version = changes.version();
        if (version != seen) {
            queued = store.inState(JobState.QUEUED);
            callers.keepOnly(store::needingSecrets);
            seen = version;
        }
        return queued.stream()
                .filter(job -> duty == Worker.Duty.EVERYTHING || callers.isWaitedFor(job.number()))
                .toList();
    }
}
