/** Pulling from a shop, publishing to it, and taking either back. */
@NullMarked
package app.lote.job.shop;

import org.jspecify.annotations.NullMarked;
