package app.lote.job;

import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.JobSpec;
import app.lote.store.change.ChangeWriter;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Compaction;
import app.lote.store.job.Asker;
import app.lote.store.job.FollowingJob;
import app.lote.store.job.JobLease;
import app.lote.store.job.JobRequest;
import app.lote.store.job.WorkerTransitions;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** What the queue gives one run of a job: its lease, its stop signal, its progress, and the way to commit. */
public final class JobContext {
    private final JobLease lease;
    private final ChangeWriter writer;
    private final WorkerTransitions transitions;
    private final Compaction compaction;
    private final Map<String, String> environment;
    private final ProgressMeter meter;
    private final StopSignal signal = new StopSignal();
    private Checkpoint checkpoint;
    private final List<FollowingJob> following = new ArrayList<>();

    public JobContext(
            JobLease lease,
            ChangeWriter writer,
            WorkerTransitions transitions,
            Compaction compaction,
            Map<String, String> environment) {
        this.lease = lease;
        this.writer = writer;
        this.transitions = transitions;
        this.compaction = compaction;
        this.environment = environment;
        this.meter = new ProgressMeter(lease.job());
        this.checkpoint = lease.job().checkpoint();
    }

    /** As it stood when the run began. */
    public Job job() {
        return lease.job();
    }

    /** That of the last batch. */
    public Checkpoint checkpoint() {
        return checkpoint;
    }

    /** Where the job finds secrets that are kept in variables. */
    public Map<String, String> environment() {
        return environment;
    }

    public ProgressMeter meter() {
        return meter;
    }

    public StopSignal signal() {
        return signal;
    }

    /** For long work between commits: ends the run if it was told to stop, and shows that it does not hang. */
    public void stillAlive() {
        signal.check();
        meter.beat();
    }

    /** Promises that the job looks up no other SKUs. */
    public void limitTo(Collection<String> skus) {
        writer.limitTo(skus);
    }

    /** Stores what the job has settled before its first row, with a line for its timeline. */
    public void prepared(JobSpec spec, Checkpoint next, Message step) {
        transitions.prepared(lease, spec, next, step);
        checkpoint = next;
    }

    /**
     * Commits one batch together with the checkpoint that {@code plan} returns, to which the batch's counts are added. Ends
     * the run if it has lost its lease.
     */
    public void commit(Function<OpenBatch, Checkpoint> plan) {
        commitSeveral(plan, () -> false);
    }

    /**
     * As {@link #commit}, with further batches in the same transaction for as long as there are more and they fit. Every
     * commit rewrites all the pages that it has touched, so this is much quicker for rows that come in no order.
     */
    public void commitSeveral(Function<OpenBatch, Checkpoint> plan, BooleanSupplier hasMore) {
        signal.check();
        Checkpoint stored = checkpoint;
        boolean committed = false;
        try {
            committed = writer.commit(() -> {
                do {
                    checkpoint = writer.save(plan);
                } while (writer.hasRoom() && hasMore.getAsBoolean());
            });
        } finally {
            checkpoint = committed ? checkpoint : stored;
        }
        if (!committed) {
            throw new StopSignal.Stopped();
        }
        meter.advance(checkpoint.counts().cursor() - stored.counts().cursor());
        if (compaction.isUrgent()) {
            meter.during(Progress.Activity.COMPACTING, compaction::run);
        }
    }

    /** Has another job queued if this one succeeds, in the transaction that says so. */
    public void followWith(JobRequest next, Asker asker) {
        following.add(new FollowingJob(next, asker));
    }

    public boolean isFollowed() {
        return !following.isEmpty();
    }

    /** Runs the job to its end. */
    public void runWith(JobHandler handler) {
        handler.run(this);
        writer.finish();
        if (!following.isEmpty()) {
            transitions.finishAndQueue(lease, following);
        }
    }
}
