package app.lote.benchmark;

import java.util.List;

/**
 * An import with price lookups.
 *
 * @param perRequest SKUs in a request
 * @param rate the requests a second that the service takes without saying so, or 0 for any number
 */
record LookupWorkload(String name, int rows, int perRequest, int slowPercent, int rate) {
    static final List<LookupWorkload> ALL = List.of(
            new LookupWorkload("steady 10 ms service", 20_000, 1, 0, 0),
            new LookupWorkload("2% of lookups take 500 ms", 20_000, 1, 2, 0),
            new LookupWorkload("unstated limit of 300/s", 5_400, 1, 0, 300),
            new LookupWorkload("bulk requests of 100", 20_000, 100, 0, 0));
}
