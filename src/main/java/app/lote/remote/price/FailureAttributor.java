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
 * Tells a bad SKU from a bad service. A failure stays in doubt until a request that was sent after it is answered. If
 * none comes by itself, the witness, a SKU that was answered before, is asked for again, in turn with scouts: SKUs from
 * further down the file. Times are seconds.
 */
final class FailureAttributor {
    private static final int FAILURES_BEFORE_PROBING = 10;
    private static final int PROBES_WITH_WITNESS = 6;
    private static final int PROBES_WITHOUT = 30;
    private static final double LONGEST_PROBING = 2;
    private static final double WITNESS_PAUSE = 0.1;

    private final Deque<Doubt> doubts = new ArrayDeque<>();
    private final Set<String> scouted = new HashSet<>();
    private final Random random = new Random();
    private @Nullable String witness;
    private boolean witnessHasPrice;
    private int failuresInARow;
    private int failedProbes;
    private boolean probing;
    private double probingSince;
    private double nextProbeAt;
    private double lastProbeFailedAt;
    private double troubleAt = -1;

    record Doubt(LookupRequest ask, LookupOutcome.Failed failure, double at) {}

    FailureAttributor(@Nullable String answeredBefore) {
        witness = answeredBefore;
        witnessHasPrice = answeredBefore != null;
    }

    boolean hasPriced() {
        return witnessHasPrice;
    }

    boolean isWitness(LookupRequest ask) {
        return ask.isProbe() && ask.skus().get(0).equals(witness);
    }

    /** Whether the service itself was seen failing since then. */
    boolean troubledSince(double time) {
        return troubleAt >= time;
    }

    void troubled(double now) {
        troubleAt = now;
    }

    /** Returns the failures that this answer shows to be their SKUs' own. */
    List<Doubt> answered(LookupRequest ask, Map<String, Quote> quotes, double sentAt) {
        boolean proof = isWitness(ask) || !witnessHasPrice;
        for (Map.Entry<String, Quote> quote : quotes.entrySet()) {
            boolean priced = quote.getValue() instanceof Quote.Found;
            if (priced || !witnessHasPrice) {
                witness = quote.getKey();
                witnessHasPrice = priced;
            }
            // A service whose prices are broken may still know which SKUs it lacks.
            proof |= !(quote.getValue() instanceof Quote.Unknown);
        }
        if (!proof) {
            if (ask.isProbe()) {
                probeFailed(sentAt);
            }
            return List.of();
        }
        probing &= !ask.isProbe();
        failuresInARow = 0;
        failedProbes = 0;
        scouted.clear();
        List<Doubt> cleared = new ArrayList<>();
        while (!doubts.isEmpty() && doubts.element().at() <= sentAt) {
            cleared.add(doubts.remove());
        }
        return cleared;
    }

    void failed(LookupRequest ask, LookupOutcome.Failed failure, double now) {
        if (isWitness(ask)) {
            troubled(now);
            nextProbeAt = now + WITNESS_PAUSE;
        }
        if (ask.isProbe()) {
            probeFailed(now);
            return;
        }
        failuresInARow++;
        if (ask.skus().size() == 1) {
            doubts.add(new Doubt(ask, failure, now));
        }
    }

    /** Whether other requests must wait, so that a dead service is not sent the whole window. */
    boolean isSuspect() {
        return failuresInARow >= FAILURES_BEFORE_PROBING || failedProbes > 0;
    }

    boolean hasDoubts() {
        return !doubts.isEmpty();
    }

    double nextProbeAt() {
        return nextProbeAt;
    }

    boolean mayProbe(double now) {
        return !probing && now >= nextProbeAt;
    }

    /** Null if there is nothing more to try. */
    @Nullable
    LookupRequest probe(Collection<LookupRequest> waiting, double now) {
        if (failedProbes == 0) {
            probingSince = now;
        } else if (failedProbes >= (witness == null ? PROBES_WITHOUT : PROBES_WITH_WITNESS)
                || lastProbeFailedAt - probingSince >= LONGEST_PROBING) {
            return null;
        }
        String scout = witness == null || failedProbes % 2 == 1 ? scout(waiting) : null;
        String sku = scout == null ? witness : scout;
        probing = sku != null;
        return sku == null ? null : LookupRequest.probe(sku);
    }

    private void probeFailed(double now) {
        probing = false;
        failedProbes++;
        lastProbeFailedAt = now;
    }

    /** Bad SKUs come in runs, so the first scout is the furthest SKU and the others are picked at random. */
    private @Nullable String scout(Collection<LookupRequest> waiting) {
        List<String> untried = waiting.stream()
                .filter(ask -> ask.faults() == 0)
                .sorted()
                .flatMap(ask -> ask.skus().stream())
                .filter(sku -> !scouted.contains(sku))
                .toList();
        if (untried.isEmpty()) {
            return null;
        }
        String sku = untried.get(scouted.isEmpty() ? untried.size() - 1 : random.nextInt(untried.size()));
        scouted.add(sku);
        return sku;
    }
}
