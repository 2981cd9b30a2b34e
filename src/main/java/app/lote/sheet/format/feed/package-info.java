/** XML in which one element repeats, such as a product feed or an invoice. */
@NullMarked
package app.lote.sheet.format.feed;

import org.jspecify.annotations.NullMarked;
