/**
 * SKUs to prices. {@code PriceClient} makes one request and says what its reply means, {@code LookupScheduler} decides
 * which goes next, and {@code PriceLookups} runs them on a pool.
 */
@NullMarked
package app.lote.remote.price;

import org.jspecify.annotations.NullMarked;
