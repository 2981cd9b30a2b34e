/** Suppliers in the window: their rules, what a list would do under them, and the offers that have no product. */
@NullMarked
package app.lote.ui.suppliers;

import org.jspecify.annotations.NullMarked;
