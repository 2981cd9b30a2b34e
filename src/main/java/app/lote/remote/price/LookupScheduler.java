package app.lote.remote.price;

import static java.util.Objects.requireNonNull;

import app.lote.model.source.LookupPause;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.remote.http.RatePacer;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides which request goes next and what each outcome leads to. It has no threads and reads no stopwatch: times are
 * seconds, given by the one caller that holds the lock. It throws a {@link Failure} when the import cannot go on.
 */
final class LookupScheduler {
    /** Before giving up: SKUs that the service does answer may be on their way from the file. */
    private static final double GRACE = 0.2;

    private final PriceSource source;
    private final LookupPolicy policy;
    private final Clock clock;
    private final BiConsumer<String, Quote> settle;
    private final LookupBacklog backlog = new LookupBacklog();
    private final RatePacer pacer;
    private final FailureAttributor health;
    private int inFlight;
    private boolean hasAnswered;
    private @Nullable Message lastFault;
    private double lastFaultAt;
    private double lastSentAt;

    LookupScheduler(PriceSource source, LookupPolicy policy, Clock clock, BiConsumer<String, Quote> settle) {
        this.source = source;
        this.policy = policy;
        this.clock = clock;
        this.settle = settle;
        pacer = new RatePacer(source.rate());
        health = new FailureAttributor(policy.answeredBefore());
    }

    void add(LookupRequest ask) {
        backlog.add(ask);
    }

    /** Null if nothing may be sent yet. */
    @Nullable
    LookupRequest next(double now) {
        LookupPause wait = waitForService(now);
        if (wait != null && !clock.instant().isBefore(policy.deadline())) {
            throw Failure.of(Reason.EXPIRED, "price.stop.expired", wait.what());
        }
        if (now < pacer.nextAt()) {
            return null;
        }
        LookupRequest ask = backlog.unpark(now);
        if (ask == null && inFlight + backlog.parkedCount() < source.lookups()) {
            ask = readyOrProbe(now);
        }
        if (ask != null) {
            inFlight++;
            lastSentAt = now;
            pacer.sent(now);
        }
        return ask;
    }

    /** When time alone may change the answer of {@link #next}, or {@code latest} if that is sooner. */
    double wakeAt(double now, double latest) {
        double wake = latest;
        double[] times = {
            pacer.nextAt(), health.nextProbeAt(), timeOf(backlog.firstParked()), timeOf(backlog.firstRetry())
        };
        for (double time : times) {
            wake = time > now ? Math.min(wake, time) : wake;
        }
        return wake;
    }

    void finished(LookupRequest ask, LookupOutcome outcome, double sentAt, double now) {
        inFlight--;
        if (outcome instanceof LookupOutcome.Fatal fatal) {
            throw fatal.failure();
        }
        if (outcome instanceof LookupOutcome.Throttled throttled) {
            hasAnswered = true;
            pacer.throttled(sentAt, now, throttled.retryAfter());
            if (ask.isProbe()) {
                backlog.parkUntil(ask, Message.of("price.wait.throttled"), pacer.heldUntil());
            } else {
                backlog.add(ask);
            }
            return;
        }
        pacer.accepted(sentAt, now);
        if (outcome instanceof LookupOutcome.Answered answered) {
            answered(ask, answered.quotes(), sentAt);
        } else if (outcome instanceof LookupOutcome.Failed failed) {
            failed(ask, failed, sentAt, now);
        }
    }

    Optional<LookupPause> waiting(double now) {
        LookupPause wait = waitForService(now);
        LookupBacklog.Delayed retry = backlog.firstRetry();
        boolean onlyRetriesLeft = wait == null && inFlight == 0;
        return Optional.ofNullable(onlyRetriesLeft && retry != null ? waitOf(retry.why(), retry.until(), now) : wait);
    }

    private @Nullable LookupPause waitForService(double now) {
        if (now < pacer.heldUntil()) {
            return waitOf(Message.of("price.wait.throttled"), pacer.heldUntil(), now);
        }
        LookupBacklog.Delayed parked = backlog.firstParked();
        return parked == null ? null : waitOf(parked.why(), parked.until(), now);
    }

    private LookupPause waitOf(Message what, double until, double now) {
        return new LookupPause(what, clock.instant().plusMillis(Math.round(Math.max(0, until - now) * 1000)));
    }

    private static double timeOf(LookupBacklog.@Nullable Delayed delayed) {
        return delayed == null ? 0 : delayed.until();
    }

    private @Nullable LookupRequest readyOrProbe(double now) {
        Queue<LookupRequest> ready = backlog.ready(now);
        boolean noProofComing = ready.isEmpty() && (inFlight == 0 || lastSentAt < lastFaultAt);
        if (!health.isSuspect() && !(health.hasDoubts() && noProofComing)) {
            return ready.poll();
        }
        if (!health.mayProbe(now)) {
            return null;
        }
        LookupRequest probe = health.probe(ready, now);
        if (probe == null && inFlight + backlog.parkedCount() == 0 && now >= lastFaultAt + GRACE) {
            throw Failure.of(Reason.UNAVAILABLE, "price.stop.failing", source.label(), requireNonNull(lastFault));
        }
        return probe;
    }

    private void answered(LookupRequest ask, Map<String, Quote> quotes, double sentAt) {
        hasAnswered = true;
        health.answered(ask, quotes, sentAt).forEach(this::blame);
        if (ask.isProbe()) {
            return;
        }
        quotes.forEach(settle);
        if (quotes.isEmpty()) {
            ask.split().forEach(backlog::add);
        } else if (quotes.size() < ask.skus().size()) {
            backlog.add(LookupRequest.of(
                    ask.order(),
                    ask.skus().stream().filter(sku -> !quotes.containsKey(sku)).toList()));
        }
    }

    private void failed(LookupRequest ask, LookupOutcome.Failed failed, double sentAt, double now) {
        LookupOutcome.Kind kind = failed.kind();
        boolean gone =
                kind == LookupOutcome.Kind.UNREACHABLE || (kind == LookupOutcome.Kind.DROPPED && health.isWitness(ask));
        if (kind == LookupOutcome.Kind.DOWN || (gone && hasAnswered)) {
            hasAnswered = true;
            health.troubled(now);
            backlog.park(ask, Message.of("price.wait.outage", failed.why()), now);
        } else if (kind == LookupOutcome.Kind.UNREACHABLE) {
            throw Failure.of(Reason.UNAVAILABLE, "price.stop.unreachable", source.label(), failed.why());
        } else if (kind == LookupOutcome.Kind.MISSING_PAGE && !health.hasPriced()) {
            answered(ask, ask.skus().size() == 1 ? Map.of(ask.skus().get(0), new Quote.Unknown()) : Map.of(), sentAt);
        } else {
            lastFault = failed.why();
            lastFaultAt = now;
            health.failed(ask, failed, now);
            if (ask.skus().size() > 1) {
                ask.split().forEach(backlog::add);
            }
        }
    }

    private void blame(FailureAttributor.Doubt doubt) {
        LookupRequest ask = doubt.ask();
        String sku = ask.skus().get(0);
        Message why = doubt.failure().why();
        if (health.troubledSince(doubt.at()) && !ask.pardoned()) {
            backlog.add(ask.afterPardon());
        } else if (doubt.failure().kind() == LookupOutcome.Kind.MISSING_PAGE) {
            settle.accept(sku, new Quote.Unknown());
        } else if (ask.faults() < policy.retries()) {
            backlog.retry(ask, Message.of("price.wait.retry", sku, why), doubt.at());
        } else {
            settle.accept(sku, new Quote.Unusable(Message.of("price.row.failed", why)));
        }
    }
}
