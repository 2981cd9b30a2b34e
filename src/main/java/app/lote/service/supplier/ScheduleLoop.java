package app.lote.service.supplier;

import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * The thread of a schedule. A job that cannot even be queued leaves no failure for the owner to see, so this keeps the
 * reason, and goes on with the next.
 */
final class ScheduleLoop {
    private final String name;
    private final Duration tick;
    private final ChangeNotifier changes;
    private final AtomicBoolean started = new AtomicBoolean();
    private final Map<String, Message> refusals = new ConcurrentHashMap<>();
    private volatile Callbacks callbacks = Callbacks.NONE;
    private volatile boolean closed;

    ScheduleLoop(String name, Duration tick, ChangeNotifier changes) {
        this.name = name;
        this.tick = tick;
        this.changes = changes;
    }

    /** A second call only changes the callbacks. */
    void start(Callbacks otherwise, Runnable queueDue) {
        callbacks = otherwise;
        if (started.compareAndSet(false, true)) {
            changes.keepChecking(name, tick, () -> closed, queueDue);
        }
    }

    boolean isStarted() {
        return started.get();
    }

    /** For a supplier that has none. */
    Callbacks callbacks() {
        return callbacks;
    }

    /** Returns the jobs that were queued. The subject names what they are for. */
    List<JobStatus> attempt(String subject, Supplier<List<JobStatus>> queueing) {
        try {
            List<JobStatus> queued = queueing.get();
            if (refusals.remove(subject) != null) {
                changes.signal();
            }
            return queued;
        } catch (Failure e) {
            if (refusals.put(subject, e.message()) == null) {
                changes.signal();
            }
            return List.of();
        }
    }

    /** Why the last attempt for that subject failed, if it did. */
    Optional<Message> refusalOf(String subject) {
        return Optional.ofNullable(refusals.get(subject));
    }

    void close() {
        closed = true;
    }
}
