package app.lote.remote.price;

import app.lote.model.source.Quote;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells a bad SKU from a bad service. A failure stays pending until a request that was sent after it is answered. If
 * none comes by itself, Lote sends probes: in turn the canary, which is a SKU that was answered before, and a sample of
 * the SKUs further down the file. Times are seconds.
 */
final class FailureAttributor {
    private static final int FAILURES_BEFORE_PROBING = 10;
    private static final int FEW_PROBES = 6;
    private static final int MOST_PROBES = 30;
    private static final double LONGEST_PROBING = 2;
    private static final double CANARY_PAUSE = 0.1;
    private static final double FIRST_BACKOFF = 0.5;
    private static final double LONGEST_BACKOFF = 30;

    private final Deque<PendingFailure> pending = new ArrayDeque<>();
    private final Set<String> sampled = new HashSet<>();
    private final Random random = new Random();
    private @Nullable String canary;
    private boolean canaryHasPrice;
    private int failuresInARow;
    private int probes;
    private int failedProbes;

    /** The probes in a row that found the service down. While there are any, Lote waits instead of giving up. */
    private int outageProbes;

    private boolean probing;
    private double probingSince;
    private double nextProbeAt;
    private double lastProbeFailedAt;
    private double serviceFailedAt = -1;

    record PendingFailure(LookupRequest request, LookupOutcome.Failed failure, double at) {}

    FailureAttributor(@Nullable String answeredBefore) {
        canary = answeredBefore;
        canaryHasPrice = answeredBefore != null;
    }

    boolean hasPriced() {
        return canaryHasPrice;
    }

    boolean isCanary(LookupRequest request) {
        return request.isProbe() && request.skus().get(0).equals(canary);
    }

    /** Whether the service itself was seen failing since then. */
    boolean serviceFailedSince(double time) {
        return serviceFailedAt >= time;
    }

    void serviceFailed(double now) {
        serviceFailedAt = now;
    }

    boolean isOutage() {
        return outageProbes > 0;
    }

    /**
     * Returns the pending failures from before this request was sent. The service works, so their SKUs are at fault.
     */
    List<PendingFailure> answered(LookupRequest request, Map<String, Quote> quotes, double sentAt) {
        boolean proof = isCanary(request) || !canaryHasPrice;
        for (Map.Entry<String, Quote> quote : quotes.entrySet()) {
            boolean priced = quote.getValue() instanceof Quote.Found;
            if (priced || !canaryHasPrice) {
                canary = quote.getKey();
                canaryHasPrice = priced;
            }
            // "Unknown SKU" does not prove that the service works: one whose prices are broken may still answer that.
            proof |= !(quote.getValue() instanceof Quote.Unknown);
        }
        if (!proof) {
            if (request.isProbe()) {
                probeFailed(sentAt);
            }
            return List.of();
        }
        probing &= !request.isProbe();
        failuresInARow = 0;
        probes = 0;
        failedProbes = 0;
        outageProbes = 0;
        nextProbeAt = 0;
        sampled.clear();
        List<PendingFailure> cleared = new ArrayList<>();
        while (!pending.isEmpty() && pending.element().at() <= sentAt) {
            cleared.add(pending.remove());
        }
        return cleared;
    }

    /** Returns whether the failure is now pending, and so will come back from {@link #answered}. */
    boolean failed(LookupRequest request, LookupOutcome.Failed failure, double now) {
        boolean down = failure.kind() == LookupOutcome.Kind.DOWN;
        if (isCanary(request)) {
            serviceFailed(now);
            nextProbeAt = now + CANARY_PAUSE;
        }
        if (request.isProbe()) {
            if (down) {
                double backoff = Math.min(LONGEST_BACKOFF, FIRST_BACKOFF * Math.pow(2, outageProbes));
                probeDeferred(now + backoff * random.nextDouble(0.8, 1));
            } else {
                outageProbes = 0;
                probeFailed(now);
            }
            return false;
        }
        failuresInARow++;
        // Splitting a bulk request during an outage would only make more requests.
        return (down || request.skus().size() == 1) && pending.add(new PendingFailure(request, failure, now));
    }

    /** The probe was told to come back later, which says nothing about any SKU. */
    void probeDeferred(double until) {
        probing = false;
        failedProbes = 0;
        outageProbes++;
        nextProbeAt = until;
    }

    /** Whether the service may be down. Other requests then wait, so that it is not sent every queued SKU. */
    boolean isSuspect() {
        return failuresInARow >= FAILURES_BEFORE_PROBING || failedProbes > 0 || isOutage();
    }

    boolean hasPendingFailures() {
        return !pending.isEmpty();
    }

    double nextProbeAt() {
        return nextProbeAt;
    }

    boolean mayProbe(double now) {
        return !probing && now >= nextProbeAt;
    }

    /** Null if there is nothing more to try. */
    @Nullable
    LookupRequest probe(Collection<LookupRequest> waiting, LookupOutcome.Failed last, double now) {
        // Many refused requests could get the key or this computer blocked.
        int most = canary == null && last.ifForAll() == null ? MOST_PROBES : FEW_PROBES;
        if (failedProbes == 0) {
            probingSince = now;
        } else if (failedProbes >= most || lastProbeFailedAt - probingSince >= LONGEST_PROBING) {
            return null;
        }
        String sample = canary == null || probes % 2 == 1 ? sample(waiting) : null;
        String sku = sample == null ? canary : sample;
        if (sku == null && (isOutage() || last.kind() == LookupOutcome.Kind.DOWN)) {
            sku = anyPendingSku();
        }
        if (sku == null) {
            return null;
        }
        probing = true;
        probes++;
        return LookupRequest.probe(sku);
    }

    private @Nullable String anyPendingSku() {
        List<String> skus = pending.stream()
                .flatMap(unattributed -> unattributed.request().skus().stream())
                .toList();
        return skus.isEmpty() ? null : skus.get(Math.floorMod(-1 - probes, skus.size()));
    }

    private void probeFailed(double now) {
        probing = false;
        failedProbes++;
        lastProbeFailedAt = now;
    }

    /** Picks a waiting SKU to probe with. Bad SKUs often stand together, so it takes the last one first, then any. */
    private @Nullable String sample(Collection<LookupRequest> waiting) {
        List<String> untried = waiting.stream()
                .filter(request -> request.faults() == 0)
                .sorted()
                .flatMap(request -> request.skus().stream())
                .filter(sku -> !sampled.contains(sku))
                .toList();
        if (untried.isEmpty()) {
            return null;
        }
        String sku = untried.get(sampled.isEmpty() ? untried.size() - 1 : random.nextInt(untried.size()));
        sampled.add(sku);
        return sku;
    }
}
