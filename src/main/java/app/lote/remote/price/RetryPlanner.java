package app.lote.remote.price;

import app.lote.text.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Says when a SKU that fails while others are answered is asked for again, and when its row is given up. It learns two
 * things during a run: how often the service fails by chance, and which faults waiting does not cure. Times are seconds.
 */
final class RetryPlanner {
    /** 502, 503 and 504 usually pass in a moment, so their retries start sooner and ignore the user's retry limit. */
    private static final double FIRST_WAIT_WHEN_DOWN = 0.25;

    private static final int RETRIES_WHEN_DOWN = 5;

    /** After such a status, a row is given up only if a good SKU would fail that often less than once in a million. */
    private static final double TOLERATED_CHANCE = 1e-6;

    /** Bounds the tries, at about 130. */
    private static final double WORST_FAILURE_RATE = 0.9;

    /** The failure rate is that of the last hundred requests or so. */
    private static final double DECAY = 0.99;

    private static final double SHORTENED = 1.0 / 64;

    private final int retries;
    private final Map<Message, FaultHistory> histories = new HashMap<>();

    /** These start as if one request in two had failed, so that a few answers prove little. */
    private double chanceFailures = 1;

    private double requests = 2;

    /** What has become of the SKUs that met one fault, such as status 500. */
    private static final class FaultHistory {
        private final Map<String, Double> failingSince = new HashMap<>();
        private int failedThroughFullWaits;
        private boolean anyRecovered;

        /**
         * Whether earlier SKUs with this fault waited in vain. If many more SKUs than those are failing now, it may be
         * a new fault that passes, so they wait in full.
         */
        boolean waitingIsFutile() {
            return !anyRecovered && failingSince.size() <= 3 * failedThroughFullWaits;
        }
    }

    RetryPlanner(int retries) {
        this.retries = retries;
    }

    void answered(LookupRequest request) {
        for (int fault = 0; fault < request.faults(); fault++) {
            failedByChance();
        }
        chanceFailures *= DECAY;
        requests = requests * DECAY + 1;
        if (request.faults() > 0) {
            for (FaultHistory history : histories.values()) {
                history.anyRecovered |=
                        history.failingSince.remove(request.skus().get(0)) != null;
            }
        }
    }

    /** A request for a SKU that is known to be good has failed. */
    void failedByChance() {
        chanceFailures = chanceFailures * DECAY + 1;
        requests = requests * DECAY + 1;
    }

    /** Empty if the request is to be given up: split if it has several SKUs, and otherwise rejected. */
    OptionalDouble nextTry(LookupRequest request, LookupOutcome.Failed failure, double failedAt) {
        if (request.skus().size() > 1) {
            return request.faults() == 0 ? OptionalDouble.of(failedAt + FIRST_WAIT_WHEN_DOWN) : OptionalDouble.empty();
        }
        boolean down = failure.kind() == LookupOutcome.Kind.DOWN;
        int mostRetries = down ? RETRIES_WHEN_DOWN : retries;
        double firstWait = down ? FIRST_WAIT_WHEN_DOWN : 1;
        String sku = request.skus().get(0);
        FaultHistory history = histories.computeIfAbsent(failure.why(), why -> new FaultHistory());
        double since = history.failingSince.computeIfAbsent(sku, first -> failedAt);
        boolean futile = history.waitingIsFutile();
        double scale = futile ? SHORTENED : 1;
        if (request.faults() < mostRetries) {
            return OptionalDouble.of(failedAt + scale * firstWait * Math.pow(2, request.faults()));
        }
        double endOfFullWaits = since + firstWait * (Math.pow(2, mostRetries) - 1);
        if (!futile && request.faults() == mostRetries && failedAt < endOfFullWaits) {
            // Its waits were shortened while waiting seemed futile. It no longer does, so it gets the full time.
            return OptionalDouble.of(endOfFullWaits);
        }
        if (down && mayBeChance(request.faults() + 1)) {
            return OptionalDouble.of(failedAt + scale * firstWait);
        }
        history.failedThroughFullWaits += failedAt >= endOfFullWaits ? 1 : 0;
        histories.values().forEach(each -> each.failingSince.remove(sku));
        return OptionalDouble.empty();
    }

    private boolean mayBeChance(int failuresInARow) {
        return Math.pow(Math.min(WORST_FAILURE_RATE, chanceFailures / requests), failuresInARow) > TOLERATED_CHANCE;
    }
}
