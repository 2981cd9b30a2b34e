package app.lote.service.callback;

import app.lote.model.job.Delivery;
import app.lote.queue.CallerRegistry;
import app.lote.store.job.OutboxStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Threads;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Delivers result callbacks, at least once each. Nothing that happens here changes an import. */
public final class Outbox implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Outbox.class.getName());
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    /** About three days. */
    private static final int MOST_TRIES = 84;

    private final OutboxStore store;
    private final CallbackSender courier;
    private final CallerRegistry callers;
    private final ChangeNotifier changes;
    private final Clock clock;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    public Outbox(
            OutboxStore store, CallbackSender courier, CallerRegistry callers, ChangeNotifier changes, Clock clock) {
        this.store = store;
        this.courier = courier;
        this.callers = callers;
        this.changes = changes;
        this.clock = clock;
    }

    public List<Delivery> undelivered() {
        return store.all();
    }

    /** Tries now, and returns whether it arrived. */
    public boolean send(Delivery delivery) {
        return send(delivery, callers.environmentOf(delivery.importId()));
    }

    /** With the signing secret of a terminal's environment. */
    public boolean send(Delivery delivery, Map<String, String> environment) {
        if (!underWay.add(delivery.id())) {
            return false;
        }
        try {
            if (!store.holds(delivery)) {
                return true; // another thread has just delivered it
            }
            Optional<Message> error = courier.deliver(delivery, environment);
            error.ifPresentOrElse(why -> store.failed(delivery, why, nextTry(delivery)), () -> store.remove(delivery));
            LOG.info(() -> "Callback of import " + delivery.importId() + " to " + delivery.shownDestination() + ": "
                    + error.map(Texts.english()::get).orElse("delivered"));
            return error.isEmpty();
        } finally {
            underWay.remove(delivery.id());
            changes.signal();
        }
    }

    /** Gives an import's new callbacks their first try, and returns those that have failed. */
    public List<Delivery> sendNew(long importId) {
        undelivered().stream()
                .filter(delivery -> delivery.importId() == importId && delivery.attempts() == 0)
                .forEach(this::send);
        return undelivered().stream()
                .filter(delivery -> delivery.importId() == importId && delivery.error() != null)
                .toList();
    }

    public void discard(Delivery delivery) {
        store.remove(delivery);
        changes.signal();
    }

    /** Returns false if there is no keychain, and the secret lasts only until Lote ends. Empty text removes it. */
    public boolean saveSigningSecret(String secret) {
        return courier.saveSecret(secret.strip());
    }

    public boolean hasSigningSecret() {
        return courier.secret(callers.environmentOf(0)).isPresent();
    }

    /** Keeps delivering, on a thread of its own, until closed. What an earlier process left is tried at once. */
    public void start() {
        Threads.start("outbox", () -> {
            boolean first = true;
            while (!closed) {
                long seen = changes.version();
                try {
                    for (Delivery delivery : store.due(clock.instant().plus(first ? LONGEST_WAIT : Duration.ZERO))) {
                        send(delivery);
                    }
                    first = false;
                } catch (Failure e) {
                    LOG.log(Level.FINE, "The outbox cannot be read for now", e);
                    seen = changes.version();
                }
                changes.await(seen, Duration.ofSeconds(1));
            }
        });
    }

    @Override
    public void close() {
        closed = true;
    }

    private @Nullable Instant nextTry(Delivery delivery) {
        long seconds = Math.min(1L << Math.min(delivery.attempts(), 20), LONGEST_WAIT.toSeconds());
        return delivery.attempts() + 1 >= MOST_TRIES ? null : clock.instant().plusSeconds(seconds);
    }
}
