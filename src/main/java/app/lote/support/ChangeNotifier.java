package app.lote.support;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** Signals that a job or the outbox has changed. It carries no details, so listeners query the store again. */
public final class ChangeNotifier {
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

    public void signal() {
        synchronized (this) {
            version++;
            notifyAll();
        }
        listeners.forEach(Runnable::run);
    }
}
