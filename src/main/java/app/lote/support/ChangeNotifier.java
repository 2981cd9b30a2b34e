package app.lote.support;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Signals that a job or the outbox has changed. It carries no details, so listeners query the store again. */
public final class ChangeNotifier {
    private static final Logger LOG = Logger.getLogger(ChangeNotifier.class.getName());

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private long version;

    /** The listener runs on whichever thread made the change, and must return at once. */
    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public synchronized long version() {
        return version;
    }

    /** Returns when the version is no longer {@code seen}, or after {@code most}. */
    public synchronized void await(long seen, Duration most) {
        long end = System.nanoTime() + most.toNanos();
        try {
            for (long left = most.toNanos(); version == seen && left > 0; left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException("Lote's threads are never interrupted", e);
        }
    }

    /**
     * Runs the check on a thread of that name until {@code closed}: at once, after each change, and at least once in a
     * {@code tick}. An error is logged, and ends nothing.
     */
    public void keepChecking(String name, Duration tick, BooleanSupplier closed, Runnable check) {
        Threads.start(name, () -> {
            while (!closed.getAsBoolean()) {
                long seen = version();
                try {
                    check.run();
                } catch (RuntimeException | Error e) {
                    LOG.log(
                            closed.getAsBoolean() ? Level.FINE : Level.WARNING,
                            "Cannot check the " + name + " for now",
                            e);
                }
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1)); // a busy queue signals many changes
                await(seen, tick);
            }
        });
    }

    public void signal() {
        synchronized (this) {
            version++;
            notifyAll();
        }
        listeners.forEach(Runnable::run);
    }
}
