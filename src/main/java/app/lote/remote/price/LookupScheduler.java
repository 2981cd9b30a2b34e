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
import java.util.OptionalDouble;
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

    /** A throttled request goes first after each hold, so one that is throttled this often may itself be the cause. */
    private static final int THROTTLES_TO_A_FAULT = 4;

    private final PriceSource source;
    private final LookupPolicy policy;
    private final Clock clock;
    private final BiConsumer<String, Quote> settle;
    private final LookupBacklog backlog = new LookupBacklog();
    private final RatePacer pacer;
    private final FailureAttributor attributor;
    private final RetryPlanner planner;
    private int inFlight;
    private boolean hasAnswered;
    private LookupOutcome.@Nullable Failed lastFault;
    private double lastFaultAt;
    private double lastSentAt;

    LookupScheduler(PriceSource source, LookupPolicy policy, Clock clock, BiConsumer<String, Quote> settle) {
        this.source = source;
        this.policy = policy;
        this.clock = clock;
        this.settle = settle;
        pacer = new RatePacer(source.rate());
        attributor = new FailureAttributor(policy.answeredBefore());
        planner = new RetryPlanner(policy.retries());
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
        LookupRequest ask = inFlight < source.lookups() ? readyOrProbe(now) : null;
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
        LookupBacklog.Retry retry = backlog.firstRetry();
        double[] times = {pacer.nextAt(), attributor.nextProbeAt(), retry == null ? 0 : retry.at()};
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
                attributor.troubled(now);
                attributor.probeDeferred(pacer.heldUntil());
            } else if (ask.throttles() + 1 < THROTTLES_TO_A_FAULT) {
                backlog.add(ask.afterThrottle());
            } else {
                suspect(ask, down(Message.of("price.fault.status", 429)), now);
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
        LookupBacklog.Retry retry = backlog.firstRetry();
        boolean onlyRetriesLeft = wait == null && inFlight == 0;
        return Optional.ofNullable(onlyRetriesLeft && retry != null ? waitOf(retry.why(), retry.at(), now) : wait);
    }

    private @Nullable LookupPause waitForService(double now) {
        if (now < pacer.heldUntil()) {
            return waitOf(Message.of("price.wait.throttled"), pacer.heldUntil(), now);
        }
        return attributor.isOutage()
                ? waitOf(
                        Message.of(
                                "price.wait.outage", requireNonNull(lastFault).why()),
                        attributor.nextProbeAt(),
                        now)
                : null;
    }

    private LookupPause waitOf(Message what, double until, double now) {
        return new LookupPause(what, clock.instant().plusMillis(Math.round(Math.max(0, until - now) * 1000)));
    }

    private @Nullable LookupRequest readyOrProbe(double now) {
        Queue<LookupRequest> ready = backlog.ready(now);
        boolean noProofComing = ready.isEmpty() && (inFlight == 0 || lastSentAt < lastFaultAt);
        if (!attributor.isSuspect() && !(attributor.hasDoubts() && noProofComing)) {
            return ready.poll();
        }
        if (!attributor.mayProbe(now)) {
            return null;
        }
        LookupOutcome.Failed fault = requireNonNull(lastFault);
        LookupRequest probe = attributor.probe(ready, fault, now);
        if (probe == null && inFlight == 0 && now >= lastFaultAt + GRACE) {
            throw fault.ifForAll() != null
                    ? fault.ifForAll()
                    : Failure.of(Reason.UNAVAILABLE, "price.stop.failing", source.label(), fault.why());
        }
        return probe;
    }

    private void answered(LookupRequest ask, Map<String, Quote> quotes, double sentAt) {
        hasAnswered = true;
        planner.answered(ask);
        attributor.answered(ask, quotes, sentAt).forEach(this::blame);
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
        boolean gone = kind == LookupOutcome.Kind.UNREACHABLE
                || (kind == LookupOutcome.Kind.DROPPED && attributor.isCanary(ask));
        hasAnswered |= kind == LookupOutcome.Kind.DOWN;
        if (gone && hasAnswered) {
            attributor.troubled(now);
            suspect(ask, down(failed.why()), now);
        } else if (kind == LookupOutcome.Kind.UNREACHABLE) {
            throw Failure.of(Reason.UNAVAILABLE, "price.stop.unreachable", source.label(), failed.why());
        } else if (kind == LookupOutcome.Kind.MISSING_PAGE && !attributor.hasPriced()) {
            answered(ask, ask.skus().size() == 1 ? Map.of(ask.skus().get(0), new Quote.Unknown()) : Map.of(), sentAt);
        } else {
            suspect(ask, failed, now);
        }
    }

    private static LookupOutcome.Failed down(Message why) {
        return new LookupOutcome.Failed(LookupOutcome.Kind.DOWN, why, null);
    }

    private void suspect(LookupRequest ask, LookupOutcome.Failed failed, double now) {
        lastFault = failed;
        lastFaultAt = now;
        if (attributor.isCanary(ask)) {
            planner.failedByChance();
        }
        if (!attributor.failed(ask, failed, now) && !ask.isProbe()) {
            ask.split().forEach(backlog::add);
        }
    }

    private void blame(FailureAttributor.Doubt doubt) {
        LookupRequest ask = doubt.ask();
        LookupOutcome.Failed failure = doubt.failure();
        String sku = ask.skus().get(0);
        if (attributor.troubledSince(doubt.at()) && (!ask.pardoned() || failure.kind() == LookupOutcome.Kind.DOWN)) {
            backlog.add(ask.afterPardon());
            return;
        }
        if (failure.kind() == LookupOutcome.Kind.MISSING_PAGE) {
            settle.accept(sku, new Quote.Unknown());
            return;
        }
        OptionalDouble nextTry = planner.nextTry(ask, failure, doubt.at());
        if (nextTry.isPresent()) {
            backlog.retry(ask, Message.of("price.wait.retry", sku, failure.why()), nextTry.getAsDouble());
        } else if (ask.skus().size() > 1) {
            ask.split().forEach(backlog::add);
        } else {
            settle.accept(sku, new Quote.Unusable(Message.of("price.row.failed", failure.why())));
        }
    }
}
