package app.lote.price;

import static java.util.Objects.requireNonNull;

import app.lote.model.Failure;
import app.lote.model.Message;
import app.lote.model.PriceSource;
import app.lote.model.Quote;
import app.lote.model.Reason;
import app.lote.model.Wait;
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
final class Schedule {
    /** Before giving up: SKUs that the service does answer may be on their way from the file. */
    private static final double GRACE = 0.2;

    private final PriceSource source;
    private final LookupPolicy policy;
    private final Clock clock;
    private final BiConsumer<String, Quote> settle;
    private final Backlog backlog = new Backlog();
    private final Pacer pacer;
    private final Health health;
    private int inFlight;
    private boolean hasAnswered;
    private @Nullable Message lastFault;
    private double lastFaultAt;
    private double lastSentAt;

    Schedule(PriceSource source, LookupPolicy policy, Clock clock, BiConsumer<String, Quote> settle) {
        this.source = source;
        this.policy = policy;
        this.clock = clock;
        this.settle = settle;
        pacer = new Pacer(source.rate());
        health = new Health(policy.answeredBefore());
    }

    void add(Ask ask) {
        backlog.add(ask);
    }

    /** Null if nothing may be sent yet. */
    @Nullable
    Ask next(double now) {
        Wait wait = waitForService(now);
        if (wait != null && !clock.instant().isBefore(policy.deadline())) {
            throw Failure.of(Reason.EXPIRED, "price.stop.expired", wait.what());
        }
        if (now < pacer.nextAt()) {
            return null;
        }
        Ask ask = backlog.unpark(now);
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

    void finished(Ask ask, Outcome outcome, double sentAt, double now) {
        inFlight--;
        if (outcome instanceof Outcome.Fatal fatal) {
            throw fatal.failure();
        }
        if (outcome instanceof Outcome.Throttled throttled) {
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
        if (outcome instanceof Outcome.Answered answered) {
            answered(ask, answered.quotes(), sentAt);
        } else if (outcome instanceof Outcome.Failed failed) {
            failed(ask, failed, sentAt, now);
        }
    }

    Optional<Wait> waiting(double now) {
        Wait wait = waitForService(now);
        Backlog.Delayed retry = backlog.firstRetry();
        boolean onlyRetriesLeft = wait == null && inFlight == 0;
        return Optional.ofNullable(onlyRetriesLeft && retry != null ? waitOf(retry.why(), retry.until(), now) : wait);
    }

    private @Nullable Wait waitForService(double now) {
        if (now < pacer.heldUntil()) {
            return waitOf(Message.of("price.wait.throttled"), pacer.heldUntil(), now);
        }
        Backlog.Delayed parked = backlog.firstParked();
        return parked == null ? null : waitOf(parked.why(), parked.until(), now);
    }

    private Wait waitOf(Message what, double until, double now) {
        return new Wait(what, clock.instant().plusMillis(Math.round(Math.max(0, until - now) * 1000)));
    }

    private static double timeOf(Backlog.@Nullable Delayed delayed) {
        return delayed == null ? 0 : delayed.until();
    }

    private @Nullable Ask readyOrProbe(double now) {
        Queue<Ask> ready = backlog.ready(now);
        boolean noProofComing = ready.isEmpty() && (inFlight == 0 || lastSentAt < lastFaultAt);
        if (!health.isSuspect() && !(health.hasDoubts() && noProofComing)) {
            return ready.poll();
        }
        if (!health.mayProbe(now)) {
            return null;
        }
        Ask probe = health.probe(ready, now);
        if (probe == null && inFlight + backlog.parkedCount() == 0 && now >= lastFaultAt + GRACE) {
            throw Failure.of(Reason.UNAVAILABLE, "price.stop.failing", source.label(), requireNonNull(lastFault));
        }
        return probe;
    }

    private void answered(Ask ask, Map<String, Quote> quotes, double sentAt) {
        hasAnswered = true;
        health.answered(ask, quotes, sentAt).forEach(this::blame);
        if (ask.isProbe()) {
            return;
        }
        quotes.forEach(settle);
        if (quotes.isEmpty()) {
            ask.split().forEach(backlog::add);
        } else if (quotes.size() < ask.skus().size()) {
            backlog.add(Ask.of(
                    ask.order(),
                    ask.skus().stream().filter(sku -> !quotes.containsKey(sku)).toList()));
        }
    }

    private void failed(Ask ask, Outcome.Failed failed, double sentAt, double now) {
        Outcome.Kind kind = failed.kind();
        boolean gone = kind == Outcome.Kind.UNREACHABLE || (kind == Outcome.Kind.DROPPED && health.isWitness(ask));
        if (kind == Outcome.Kind.DOWN || (gone && hasAnswered)) {
            hasAnswered = true;
            health.troubled(now);
            backlog.park(ask, Message.of("price.wait.outage", failed.why()), now);
        } else if (kind == Outcome.Kind.UNREACHABLE) {
            throw Failure.of(Reason.UNAVAILABLE, "price.stop.unreachable", source.label(), failed.why());
        } else if (kind == Outcome.Kind.MISSING_PAGE && !health.hasPriced()) {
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

    private void blame(Health.Doubt doubt) {
        Ask ask = doubt.ask();
        String sku = ask.skus().get(0);
        Message why = doubt.failure().why();
        if (health.troubledSince(doubt.at()) && !ask.pardoned()) {
            backlog.add(ask.afterPardon());
        } else if (doubt.failure().kind() == Outcome.Kind.MISSING_PAGE) {
            settle.accept(sku, new Quote.Unknown());
        } else if (ask.faults() < policy.retries()) {
            backlog.retry(ask, Message.of("price.wait.retry", sku, why), doubt.at());
        } else {
            settle.accept(sku, new Quote.Unusable(Message.of("price.row.failed", why)));
        }
    }
}
