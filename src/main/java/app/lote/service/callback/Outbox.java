package app.lote.service.callback;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Delivery;
import app.lote.queue.CallerRegistry;
import app.lote.store.job.OutboxStore;
import app.lote.support.ChangeNotifier;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.logging.Logger;

/** Delivers result callbacks, at least once each. Nothing that happens here changes a job. */
public final class Outbox implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Outbox.class.getName());

    private final OutboxStore store;
    private final CallbackSender sender;
    private final CallerRegistry callers;
    private final ChangeNotifier changes;
    private final Clock clock;
    private final DeliveryLoop loop;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    public Outbox(
            OutboxStore store, CallbackSender sender, CallerRegistry callers, ChangeNotifier changes, Clock clock) {
        this.store = store;
        this.sender = sender;
        this.callers = callers;
        this.changes = changes;
        this.clock = clock;
        loop = new DeliveryLoop(ahead -> store.due(clock.instant().plus(ahead)), this::sendUnlessHeld, changes);
    }

    /** If the outbox itself is failing, each waiting delivery is given that error. */
    public List<Delivery> undelivered() {
        Optional<Message> trouble = loop.trouble();
        return store.all().stream()
                .map(each -> trouble.isEmpty() || each.nextTry() == null
                        ? each
                        : each.rescheduled(trouble.get(), each.nextTry()))
                .toList();
    }

    /** Tries now, whatever the receiver answered before, and returns whether it arrived. */
    public boolean send(Delivery delivery) {
        return send(delivery, callers.environmentOf(delivery.jobId()));
    }

    /** With the signing secret of a terminal's environment. */
    public boolean send(Delivery delivery, Map<String, String> environment) {
        return exclusively(delivery, stored -> attempt(stored, environment));
    }

    /** Gives a job's new callbacks their first try, and returns those that have failed. */
    public List<Delivery> sendNew(long jobId) {
        store.all().stream()
                .filter(delivery -> delivery.jobId() == jobId && delivery.error() == null)
                .forEach(this::sendUnlessHeld);
        return undelivered().stream()
                .filter(delivery -> delivery.jobId() == jobId && delivery.error() != null)
                .toList();
    }

    public void discard(Delivery delivery) {
        store.remove(delivery);
        changes.signal();
    }

    /** Returns false if there is no keychain, and the secret lasts only until Lote ends. Empty text removes it. */
    public boolean saveSigningSecret(String secret) {
        boolean lasts = sender.saveSecret(secret.strip());
        store.all().stream().filter(RetrySchedule::waitsForSecret).forEach(this::makeDue);
        changes.signal();
        return lasts;
    }

    public boolean hasSigningSecret() {
        return sender.hasSecret(callers.environmentOf(0)); // no job has that number, so it is this process's own
    }

    /** Keeps delivering, in the background, until closed. */
    public void start() {
        loop.start();
    }

    @Override
    public void close() {
        loop.close();
    }

    private void sendUnlessHeld(Delivery listed) {
        exclusively(listed, stored -> {
            if (!stored.equals(listed)) {
                return false; // another thread has tried it since it was listed
            }
            Optional<Delivery> holder = holdersOf(stored.destination()).stream().findFirst();
            holder.ifPresent(other -> store.update(stored.rescheduled(other.error(), other.nextTry())));
            return holder.isEmpty() && attempt(stored, callers.environmentOf(stored.jobId()));
        });
    }

    /** Works on the callback as it is stored now, unless another thread is at it. Returns whether it has arrived. */
    private boolean exclusively(Delivery delivery, Predicate<Delivery> work) {
        if (!underWay.add(delivery.id())) {
            return false;
        }
        try {
            return store.find(delivery.id()).map(work::test).orElse(true);
        } finally {
            underWay.remove(delivery.id());
            changes.signal();
        }
    }

    private boolean attempt(Delivery delivery, Map<String, String> environment) {
        DeliveryOutcome outcome = sender.deliver(delivery, environment);
        String subject = "Callback of job " + delivery.jobId() + " to " + delivery.shownDestination() + ": ";
        if (outcome instanceof DeliveryOutcome.Arrived) {
            store.remove(delivery);
            holdersOf(delivery.destination()).forEach(this::makeDue);
            LOG.info(subject + "delivered");
            return true;
        }
        Delivery failed = RetrySchedule.after(delivery, outcome, clock.instant());
        store.update(failed);
        LOG.info(() -> subject + Texts.english().get(requireNonNull(failed.error())));
        return false;
    }

    private List<Delivery> holdersOf(String destination) {
        return store.waitingFor(destination, clock.instant()).stream()
                .filter(RetrySchedule::holdsItsDestination)
                .toList();
    }

    private void makeDue(Delivery delivery) {
        store.update(delivery.rescheduled(null, clock.instant()));
    }
}
