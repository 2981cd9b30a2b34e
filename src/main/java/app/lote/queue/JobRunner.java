package app.lote.queue;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.StopSignal;
import app.lote.model.job.Job;
import app.lote.model.job.spec.JobKind;
import app.lote.store.change.ChangeWriter;
import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.JobLease;
import app.lote.store.job.JobRequest;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Gives a run its context and its handler, and turns whatever it throws into an ending. */
public final class JobRunner {
    private static final Logger LOG = Logger.getLogger(JobRunner.class.getName());

    private final Database database;
    private final WorkerTransitions transitions;
    private final Map<JobKind, JobHandler> handlers;
    private final CallerRegistry callers;
    private final ChangeNotifier changes;
    private final Clock clock;

    public JobRunner(
            Database database,
            WorkerTransitions transitions,
            Map<JobKind, JobHandler> handlers,
            CallerRegistry callers,
            ChangeNotifier changes,
            Clock clock) {
        this.database = database;
        this.transitions = transitions;
        this.handlers = handlers;
        this.callers = callers;
        this.changes = changes;
        this.clock = clock;
    }

    /** Runs a short job on this thread, beside whatever the worker runs, and returns its number. */
    public long runNow(JobRequest request, Caller caller) {
        JobLease lease = transitions.acceptAndStart(request, caller.asker());
        attempt(contextOf(lease)).record(transitions, lease);
        return lease.id();
    }

    /**
     * A runner whose jobs, and the prices that they set, are dated from that time on. Their precedence still follows the
     * order in which they are run, and pruning never sees its clock.
     */
    public JobRunner at(Instant time) {
        Clock past = Clock.offset(clock, Duration.between(clock.instant(), time));
        return new JobRunner(database, transitions.on(past), handlers, callers, changes, past);
    }

    /** On a thread of its own. */
    LiveRun start(JobLease lease) {
        LiveRun live = new LiveRun(contextOf(lease), new CompletableFuture<>());
        Threads.start("job-" + lease.job().number(), () -> {
            try {
                live.ending().complete(attempt(live.context()));
            } finally {
                live.ending().complete(RunEnding.failed(unexpected()));
                changes.signal();
            }
        });
        return live;
    }

    Failure unexpected() {
        return Failure.of(Reason.INTERNAL, "core.unexpected", database.folder().logs());
    }

    private JobContext contextOf(JobLease lease) {
        return new JobContext(
                lease,
                new ChangeWriter(database, clock, lease),
                transitions,
                new Compaction(database),
                callers.environmentOf(lease.job().number()));
    }

    private RunEnding attempt(JobContext context) {
        Job job = context.job();
        try {
            context.runWith(requireNonNull(handlers.get(job.spec().kind())));
            return RunEnding.COMPLETE;
        } catch (StopSignal.Stopped e) {
            return RunEnding.STOPPED;
        } catch (Failure e) {
            if (e.reason().deservesLog()) {
                LOG.log(Level.WARNING, "Job " + job.number() + " failed", e);
            }
            return RunEnding.failed(e);
        } catch (UncheckedIOException e) {
            return RunEnding.failed(Disk.cannotWrite(database.folder().root(), e));
        } catch (RuntimeException | Error e) {
            LOG.log(Level.SEVERE, "Job " + job.number() + " met an unexpected error", e);
            return RunEnding.failed(unexpected());
        }
    }
}
