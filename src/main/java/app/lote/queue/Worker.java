package app.lote.queue;

import app.lote.model.job.Progress;
import app.lote.store.job.JobLease;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time. The run has a thread of its own, so that this loop can watch it: it publishes progress, stops the
 * run when its job changes state, and gives up on one that hangs. No error ends the loop.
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

    /** Null until it is started. */
    private final AtomicReference<@Nullable Duty> assigned = new AtomicReference<>();

    /** Held for each turn of the loop. */
    private final ReentrantLock busy = new ReentrantLock(true);

    private volatile boolean closing;
    private volatile @Nullable LiveRun live;
    private volatile @Nullable Failure trouble;

    /** How the last run ended, until that is stored. */
    private @Nullable Runnable unrecorded;

    public enum Duty {
        EVERYTHING,
        /** Only the jobs that a terminal command waits for. */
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
        if (assigned.compareAndSet(null, duty)) {
            loop(duty, listener);
        }
    }

    /** Works on a thread of its own, unless it is at work already. */
    public void start(Duty duty) {
        if (assigned.compareAndSet(null, duty)) {
            Threads.start("worker", () -> loop(duty, progress -> {}));
        }
    }

    public Optional<Progress> progress() {
        return Optional.ofNullable(live).map(LiveRun::progress);
    }

    /** Whether the database is being compacted or backed up between jobs, which holds other calls back. */
    public boolean isTidying() {
        return housekeeping.isBusy();
    }

    /** What keeps the worker from storing anything at all, such as a full disk. It keeps trying meanwhile. */
    public Optional<Failure> trouble() {
        return Optional.ofNullable(trouble);
    }

    /**
     * The loop rests for a second after trouble. A command that follows the remedy sooner would meet the old trouble, and a
     * job whose end is not stored yet, so this stores that now.
     */
    public void recheckTrouble() {
        if (trouble != null && lockIfIdle()) {
            try {
                recordEnding();
                trouble = null;
            } catch (Failure e) {
                trouble = e;
            } finally {
                busy.unlock();
            }
        }
    }

    /** What went wrong when old data was last removed and the database compacted and backed up. Jobs still run. */
    public List<Failure> tidyingTroubles() {
        return housekeeping.troubles();
    }

    /** Backs up what a terminal command has changed, unless this process stays and does that by itself. Returns what went wrong. */
    public List<Failure> tidyAfterCommand() {
        if (assigned.get() != Duty.EVERYTHING && lockIfIdle()) {
            try {
                housekeeping.tidyIfChanged();
            } finally {
                busy.unlock();
            }
        }
        return housekeeping.troubles();
    }

    /** Refuses while a job runs; otherwise none starts until {@code work} is done. */
    public <T> T whileIdle(Supplier<T> work) {
        if (!lockIfIdle()) {
            throw Failure.of(Reason.INVALID, "core.backup.busy");
        }
        try {
            return work.get();
        } finally {
            busy.unlock();
        }
    }

    /** A job that is running is left interrupted. With none, the last changes are backed up first. */
    @Override
    public void close() {
        boolean idle = live == null && !closing;
        closing = true;
        changes.signal();
        busy.lock();
        try {
            if (idle && trouble == null && assigned.get() == Duty.EVERYTHING) {
                housekeeping.tidyIfChanged();
            }
        } finally {
            busy.unlock();
        }
    }

    private boolean lockIfIdle() {
        while (!busy.tryLock()) {
            if (live != null) {
                return false;
            }
            changes.await(changes.version(), Duration.ofMillis(2));
        }
        return true;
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
            } catch (RuntimeException | Error e) {
                report(e);
                seen = changes.version();
            } finally {
                busy.unlock();
            }
            changes.await(seen, trouble == null ? TICK : AFTER_TROUBLE);
        }
    }

    private void turn(Duty duty, Consumer<Optional<Progress>> listener) {
        recordEnding();
        while (!closing) {
            JobLease lease = queue.take(duty).orElse(null);
            if (lease == null) {
                break;
            }
            trouble = null;
            carryOut(lease, duty, listener);
            if (housekeeping.isOverdue() && !closing) {
                housekeeping.tidy();
            }
        }
        if (duty == Duty.EVERYTHING && !closing) {
            housekeeping.tidyWhenQuiet();
        }
    }

    private void carryOut(JobLease lease, Duty duty, Consumer<Optional<Progress>> listener) {
        // Whatever is thrown from here on, the job does not stay "running" with nobody at work on it.
        unrecorded =
                () -> queue.end(lease, RunEnding.failed(Objects.requireNonNullElseGet(trouble, runner::unexpected)));
        LiveRun started = runner.start(lease);
        live = started;
        RunEnding ending;
        try {
            ending = oversee(lease, started, duty, listener);
        } finally {
            started.stop();
            live = null;
            listener.accept(Optional.empty());
        }
        unrecorded = () -> queue.end(lease, ending);
        recordEnding();
    }

    private RunEnding oversee(JobLease lease, LiveRun running, Duty duty, Consumer<Optional<Progress>> listener) {
        Watchdog watchdog = new Watchdog(clock, lease.job().spec().longestRequest());
        long checked = -1;
        while (true) {
            long seen = changes.version();
            if (running.ending().isDone()) {
                return running.ending().join();
            }
            if (closing || (seen != checked && !queue.stillOwns(lease))) {
                return RunEnding.STOPPED;
            }
            checked = seen;
            Progress progress = running.progress();
            listener.accept(Optional.of(progress));
            Optional<Failure> stall = watchdog.tick(running.context().meter().heartbeats(), progress);
            if (stall.isPresent()) {
                return RunEnding.failed(stall.get());
            }
            if (progress.waiting() != null && watchdog.hasWaitedLong() && queue.hasWork(duty)) {
                return RunEnding.steppedAside(progress.waiting());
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

    private void report(Throwable error) {
        if (trouble == null) {
            LOG.log(Level.WARNING, "The worker cannot go on for now", error);
        }
        trouble = error instanceof Failure failure ? failure : runner.unexpected();
        changes.signal();
    }
}
