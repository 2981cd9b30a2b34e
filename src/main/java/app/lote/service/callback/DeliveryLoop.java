package app.lote.service.callback;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import app.lote.model.job.Delivery;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Threads;
import app.lote.text.Message;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Hands due callbacks to one thread for each destination, so that a receiver that hangs delays only its own. No
 * exception or error ends the loop.
 */
final class DeliveryLoop {
    private static final Logger LOG = Logger.getLogger(DeliveryLoop.class.getName());
    private static final Duration LONGEST_SLEEP = Duration.ofSeconds(1);

    /** The wait after an error. An event whose arrival cannot be recorded would otherwise be resent at full speed. */
    private static final Duration PAUSE_AFTER_TROUBLE = Duration.ofSeconds(3);

    private static final Message UNKNOWN_TROUBLE = Message.of("callback.unexpected", "Error");

    /** Beyond this many busy destinations, only those with a new event get a thread. */
    private static final int MOST_FOR_RETRIES = 100;

    private final Function<Duration, List<Delivery>> dueWithin;
    private final Consumer<Delivery> sender;
    private final ChangeNotifier changes;
    private final Set<String> busy = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable Message> trouble = new AtomicReference<>();
    private volatile boolean closed;

    DeliveryLoop(Function<Duration, List<Delivery>> dueWithin, Consumer<Delivery> sender, ChangeNotifier changes) {
        this.dueWithin = dueWithin;
        this.sender = sender;
        this.changes = changes;
    }

    /** What an earlier process left is tried at once. */
    void start() {
        Threads.start("outbox", () -> {
            boolean started = false;
            while (!closed) {
                Duration ahead = started ? Duration.ZERO : RetrySchedule.LONGEST_BACKOFF;
                started |= runGuarded(() -> {
                    long seen = changes.version();
                    dispatch(dueWithin.apply(ahead));
                    changes.await(seen, LONGEST_SLEEP);
                });
            }
        });
    }

    /** What keeps the outbox itself from working, if anything does. */
    Optional<Message> trouble() {
        return Optional.ofNullable(trouble.get());
    }

    void close() {
        closed = true;
    }

    private void dispatch(List<Delivery> due) {
        // Those tried least go first, so that one that always fails cannot starve the others.
        due.stream()
                .sorted(Comparator.comparingInt(Delivery::attempts))
                .collect(groupingBy(Delivery::destination, LinkedHashMap::new, toList()))
                .forEach((destination, deliveries) -> {
                    boolean anyNew = deliveries.stream().anyMatch(delivery -> delivery.attempts() == 0);
                    if ((anyNew || busy.size() < MOST_FOR_RETRIES) && busy.add(destination)) {
                        startSending(destination, deliveries);
                    }
                });
    }

    private void startSending(String destination, List<Delivery> deliveries) {
        try {
            Threads.start("callback", () -> {
                deliveries.stream()
                        .takeWhile(delivery -> !closed)
                        .forEach(delivery -> runGuarded(() -> sender.accept(delivery)));
                busy.remove(destination);
            });
        } catch (OutOfMemoryError noThread) {
            busy.remove(destination);
            throw noThread;
        }
    }

    /**
     * Returns whether the work ended normally. If not, {@link #trouble} gives the error during the pause that follows.
     */
    private boolean runGuarded(Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException | Error e) {
            if (!closed) {
                show(e);
                LockSupport.parkNanos(PAUSE_AFTER_TROUBLE.toNanos());
                trouble.set(null);
            }
            return false;
        }
    }

    private void show(Throwable cause) {
        try {
            if (cause instanceof Failure failure) {
                LOG.warning("The outbox cannot work for now: " + failure.getMessage());
                trouble.set(failure.message());
            } else {
                trouble.set(CallbackSender.logUnexpected(cause));
            }
            changes.signal();
        } catch (RuntimeException | Error again) {
            // Memory may still be short, or a listener of the changes may be the cause.
            trouble.compareAndSet(null, UNKNOWN_TROUBLE);
        }
    }
}
