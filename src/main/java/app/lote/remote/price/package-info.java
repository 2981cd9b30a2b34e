/**
 * SKUs to prices. {@code PriceClient} makes one request and says what its reply means, {@code LookupScheduler} decides
 * which goes next, and {@code PriceLookups} runs them on a pool. For a failure, {@code FailureAttributor} says whose it is
 * and {@code RetryPlanner} when to try again.
 */
@NullMarked
package app.lote.remote.price;

import org.jspecify.annotations.NullMarked;
