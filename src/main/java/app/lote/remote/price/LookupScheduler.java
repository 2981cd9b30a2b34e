package app.lote.remote.price;

import static java.util.Objects.requireNonNull;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.model.source.ServicePause;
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
 * Decides which request goes next and what each outcome leads to. It has no threads: its caller holds a lock and passes
 * the time, in seconds. It throws a {@link Failure} when the import cannot go on.
 */
final class LookupScheduler {
    /** How long to wait before giving up on a service, since the file may yet bring SKUs that it answers. */
    private static final double GRACE = 0.2;

    /**
     * After this many 429s in a row a request counts as failed. It is the first to be sent after each wait, so its own
     * SKUs may be the cause.
     */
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
        pacer = new RatePacer(source.load().rate());
        attributor = new FailureAttributor(policy.answeredBefore());
        planner = new RetryPlanner(policy.retries());
    }

    void add(LookupRequest request) {
        backlog.add(request);
    }

    /** Null if nothing may be sent yet. */
    @Nullable
    LookupRequest next(double now) {
        ServicePause wait = waitForService(now);
        if (wait != null && !clock.instant().isBefore(policy.deadline())) {
            throw Failure.of(Reason.EXPIRED, "price.stop.expired", wait.what());
        }
        if (now < pacer.nextAt()) {
            return null;
        }
        LookupRequest request = inFlight < source.load().lookups() ? readyOrProbe(now) : null;
        if (request != null) {
            inFlight++;
            lastSentAt = now;
            pacer.sent(now);
        }
        return request;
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

    void finished(LookupRequest request, LookupOutcome outcome, double sentAt, double now) {
        inFlight--;
        if (outcome instanceof LookupOutcome.Fatal fatal) {
            throw fatal.failure();
        }
        if (outcome instanceof LookupOutcome.Throttled throttled) {
            hasAnswered = true;
            pacer.throttled(sentAt, now, throttled.retryAfter());
            if (request.isProbe()) {
                attributor.serviceFailed(now);
                attributor.probeDeferred(pacer.heldUntil());
            } else if (request.throttles() + 1 < THROTTLES_TO_A_FAULT) {
                backlog.add(request.afterThrottle());
            } else {
                recordFailure(request, down(Message.of("price.fault.status", 429)), now);
            }
            return;
        }
        pacer.accepted(sentAt, now);
        if (outcome instanceof LookupOutcome.Answered answered) {
            answered(request, answered.quotes(), sentAt);
        } else if (outcome instanceof LookupOutcome.Failed failed) {
            failed(request, failed, sentAt, now);
        }
    }

    Optional<ServicePause> waiting(double now) {
        ServicePause wait = waitForService(now);
        LookupBacklog.Retry retry = backlog.firstRetry();
        boolean onlyRetriesLeft = wait == null && inFlight == 0;
        return Optional.ofNullable(onlyRetriesLeft && retry != null ? waitOf(retry.why(), retry.at(), now) : wait);
    }

    private @Nullable ServicePause waitForService(double now) {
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

    private ServicePause waitOf(Message what, double until, double now) {
        return new ServicePause(what, clock.instant().plusMillis(Math.round(Math.max(0, until - now) * 1000)));
    }

    private @Nullable LookupRequest readyOrProbe(double now) {
        Queue<LookupRequest> ready = backlog.ready(now);
        boolean noProofComing = ready.isEmpty() && (inFlight == 0 || lastSentAt < lastFaultAt);
        if (!attributor.isSuspect() && !(attributor.hasPendingFailures() && noProofComing)) {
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

    private void answered(LookupRequest request, Map<String, Quote> quotes, double sentAt) {
        hasAnswered = true;
        planner.answered(request);
        attributor.answered(request, quotes, sentAt).forEach(this::attribute);
        if (request.isProbe()) {
            return;
        }
        quotes.forEach(settle);
        if (quotes.isEmpty()) {
            request.split().forEach(backlog::add);
        } else if (quotes.size() < request.skus().size()) {
            backlog.add(LookupRequest.of(
                    request.order(),
                    request.skus().stream()
                            .filter(sku -> !quotes.containsKey(sku))
                            .toList()));
        }
    }

    private void failed(LookupRequest request, LookupOutcome.Failed failed, double sentAt, double now) {
        LookupOutcome.Kind kind = failed.kind();
        boolean gone = kind == LookupOutcome.Kind.UNREACHABLE
                || (kind == LookupOutcome.Kind.DROPPED && attributor.isCanary(request));
        hasAnswered |= kind == LookupOutcome.Kind.DOWN;
        if (gone && hasAnswered) {
            attributor.serviceFailed(now);
            recordFailure(request, down(failed.why()), now);
        } else if (kind == LookupOutcome.Kind.UNREACHABLE) {
            throw Failure.of(Reason.UNAVAILABLE, "price.stop.unreachable", source.label(), failed.why());
        } else if (kind == LookupOutcome.Kind.MISSING_PAGE && !attributor.hasPriced()) {
            answered(
                    request,
                    request.skus().size() == 1 ? Map.of(request.skus().get(0), new Quote.Unknown()) : Map.of(),
                    sentAt);
        } else {
            recordFailure(request, failed, now);
        }
    }

    private static LookupOutcome.Failed down(Message why) {
        return new LookupOutcome.Failed(LookupOutcome.Kind.DOWN, why, null);
    }

    private void recordFailure(LookupRequest request, LookupOutcome.Failed failed, double now) {
        lastFault = failed;
        lastFaultAt = now;
        if (attributor.isCanary(request)) {
            planner.failedByChance();
        }
        if (!attributor.failed(request, failed, now) && !request.isProbe()) {
            request.split().forEach(backlog::add);
        }
    }

    private void attribute(FailureAttributor.PendingFailure unattributed) {
        LookupRequest request = unattributed.request();
        LookupOutcome.Failed failure = unattributed.failure();
        String sku = request.skus().get(0);
        if (attributor.serviceFailedSince(unattributed.at())
                && (!request.blamedOnService() || failure.kind() == LookupOutcome.Kind.DOWN)) {
            backlog.add(request.afterServiceFault());
            return;
        }
        if (failure.kind() == LookupOutcome.Kind.MISSING_PAGE) {
            settle.accept(sku, new Quote.Unknown());
            return;
        }
        OptionalDouble nextTry = planner.nextTry(request, failure, unattributed.at());
        if (nextTry.isPresent()) {
            backlog.retry(request, Message.of("price.wait.retry", sku, failure.why()), nextTry.getAsDouble());
        } else if (request.skus().size() > 1) {
            request.split().forEach(backlog::add);
        } else {
            settle.accept(sku, new Quote.Unusable(Message.of("price.row.failed", failure.why())));
        }
    }
}
