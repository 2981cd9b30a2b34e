/**
 * SKUs to prices. {@code PriceClient} makes one request and says what its reply means; {@code Schedule} decides what is
 * sent next, and when; {@code PriceLookups} runs both on a pool.
 */
@NullMarked
package app.lote.price;

import org.jspecify.annotations.NullMarked;
