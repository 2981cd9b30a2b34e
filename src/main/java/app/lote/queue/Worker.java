package app.lote.queue;

import app.lote.model.job.Progress;
import app.lote.store.job.JobLease;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs one import at a time. The run has a thread of its own, so that this loop can watch it: it publishes progress,
 * stops the run when its import changes state, and gives up on one that hangs.
 */
public final class Worker implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Worker.class.getName());
    private static final Duration TICK = Duration.ofMillis(100);
    private static final Duration AFTER_TROUBLE = Duration.ofSeconds(1);

    private final JobQueue queue;
    private final JobRunner runner;
    private final Housekeeping housekeeping;
    private final ChangeNotifier changes;
    private final Clock clock;
    private final AtomicBoolean started = new AtomicBoolean();
    /** Held for each turn of the loop. */
    private final ReentrantLock busy = new ReentrantLock(true);

    private volatile boolean closing;
    private volatile @Nullable LiveRun live;
    private volatile @Nullable Failure trouble;
    /** How the last run ended, until that is stored. */
    private @Nullable Runnable unrecorded;

    public enum Duty {
        EVERYTHING,
        /** Only the imports that a terminal command waits for. */
        ASKED
    }

    public Worker(JobQueue queue, JobRunner runner, Housekeeping housekeeping, ChangeNotifier changes, Clock clock) {
        this.queue = queue;
        this.runner = runner;
        this.housekeeping = housekeeping;
        this.changes = changes;
        this.clock = clock;
    }

    /** Works until closed, and tells the listener the progress ten times a second; empty means that nothing runs. */
    public void run(Duty duty, Consumer<Optional<Progress>> listener) {
        if (started.compareAndSet(false, true)) {
            loop(duty, listener);
        }
    }

    /** Works on a thread of its own, unless it is at work already. */
    public void start(Duty duty) {
        if (started.compareAndSet(false, true)) {
            Threads.start("worker", () -> loop(duty, progress -> {}));
        }
    }

    public Optional<Progress> progress() {
        return Optional.ofNullable(live).map(running -> running.meter().progress());
    }

    /** Whether the database is being compacted or backed up between imports, which holds all other calls back. */
    public boolean isTidying() {
        return housekeeping.isBusy();
    }

    /** What keeps the worker from storing anything at all, such as a full disk. It keeps trying meanwhile. */
    public Optional<Failure> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** Refuses while an import runs; otherwise none starts until {@code work} is done. */
    public <T> T whileIdle(Supplier<T> work) {
        while (!busy.tryLock()) {
            if (live != null) {
                throw Failure.of(Reason.INVALID, "core.backup.busy");
            }
            changes.await(changes.version(), TICK);
        }
        try {
            return work.get();
        } finally {
            busy.unlock();
        }
    }

    @Override
    public void close() {
        closing = true;
        changes.signal();
        busy.lock();
        try {
            LOG.fine("The worker has stopped");
        } finally {
            busy.unlock();
        }
    }

    private void loop(Duty duty, Consumer<Optional<Progress>> listener) {
        while (!closing) {
            long seen = changes.version();
            busy.lock();
            try {
                if (!closing) {
                    turn(duty, listener);
                    trouble = null;
                }
            } catch (RuntimeException e) {
                report(e);
                seen = changes.version();
            } finally {
                busy.unlock();
            }
            listener.accept(Optional.empty());
            changes.await(seen, trouble == null ? TICK : AFTER_TROUBLE);
        }
    }

    private void turn(Duty duty, Consumer<Optional<Progress>> listener) {
        recordEnding();
        boolean completed = false;
        while (!closing) {
            JobLease run = queue.take(duty).orElse(null);
            if (run == null) {
                break;
            }
            trouble = null;
            completed = carryOut(run, duty, listener).complete();
            listener.accept(Optional.empty());
        }
        if (completed) {
            housekeeping.tidy();
        } else if (duty == Duty.EVERYTHING && !closing) {
            housekeeping.tidyNowAndThen();
        }
    }

    private RunEnding carryOut(JobLease run, Duty duty, Consumer<Optional<Progress>> listener) {
        LiveRun started = runner.start(run);
        live = started;
        RunEnding ending;
        try {
            ending = oversee(run, started, duty, listener);
        } catch (Failure e) {
            ending = RunEnding.failed(e);
        } finally {
            started.stop();
            live = null;
        }
        RunEnding toRecord = ending;
        unrecorded = () -> queue.end(run, toRecord);
        recordEnding();
        return ending;
    }

    private RunEnding oversee(JobLease run, LiveRun running, Duty duty, Consumer<Optional<Progress>> listener) {
        Watchdog watchdog = new Watchdog(clock, run.job().options().pricing());
        long checked = -1;
        while (true) {
            long seen = changes.version();
            if (running.ending().isDone()) {
                return running.ending().join();
            }
            if (closing || (seen != checked && !queue.stillOwns(run))) {
                return RunEnding.STOPPED;
            }
            checked = seen;
            Progress progress = running.meter().progress();
            listener.accept(Optional.of(progress));
            Optional<Failure> stall = watchdog.tick(running.meter().pulse(), progress);
            if (stall.isPresent()) {
                return RunEnding.failed(stall.get());
            }
            queue.expire(duty);
            changes.await(seen, TICK);
        }
    }

    private void recordEnding() {
        if (unrecorded != null) {
            unrecorded.run();
            unrecorded = null;
        }
    }

    private void report(RuntimeException error) {
        if (trouble == null) {
            LOG.log(Level.WARNING, "The worker cannot go on for now", error);
        }
        trouble = error instanceof Failure failure ? failure : runner.unexpected();
        changes.signal();
    }
}
