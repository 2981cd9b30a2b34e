/** A catalog's products, a page at a time, and one product with its price history. */
@NullMarked
package app.lote.ui.products;

import org.jspecify.annotations.NullMarked;
