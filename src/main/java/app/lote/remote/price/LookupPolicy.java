package app.lote.remote.price;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How long one run of an import keeps trying its price service.
 *
 * @param retries how often a failing SKU is asked for again before its row is rejected
 * @param deadline the end of the import's lifetime
 * @param answeredBefore a SKU that this service priced in an earlier run: it tells bad SKUs from a dead service when
 *     only bad SKUs remain
 */
public record LookupPolicy(
        int retries, Instant deadline, @Nullable String answeredBefore) {}
