package app.lote.remote.price;

import java.util.List;
import org.apache.commons.collections4.ListUtils;

/**
 * A request that is to be sent.
 *
 * @param order its place in the file; its parts and its retries keep it
 * @param faults how often it failed while the service answered others
 * @param throttles how often in a row it got 429
 * @param blamedOnService whether one of its failures was already attributed to the service
 */
record LookupRequest(long order, List<String> skus, int faults, int throttles, boolean blamedOnService)
        implements Comparable<LookupRequest> {
    private static final long PROBE = -1;
    private static final int PARTS = 10;

    static LookupRequest of(long order, List<String> skus) {
        return new LookupRequest(order, List.copyOf(skus), 0, 0, false);
    }

    /** Asks only to learn whether the service works. */
    static LookupRequest probe(String sku) {
        return of(PROBE, List.of(sku));
    }

    boolean isProbe() {
        return order == PROBE;
    }

    LookupRequest afterFault() {
        return new LookupRequest(order, skus, faults + 1, 0, blamedOnService);
    }

    LookupRequest afterThrottle() {
        return new LookupRequest(order, skus, faults, throttles + 1, blamedOnService);
    }

    LookupRequest afterServiceFault() {
        return new LookupRequest(order, skus, faults, 0, true);
    }

    /** Tenths rather than halves: where a bad SKU hangs, each round of splitting costs a whole timeout. */
    List<LookupRequest> split() {
        int size = (skus.size() + PARTS - 1) / PARTS;
        return ListUtils.partition(skus, size).stream()
                .map(part -> of(order, part))
                .toList();
    }

    @Override
    public int compareTo(LookupRequest other) {
        return Long.compare(order, other.order);
    }
}
