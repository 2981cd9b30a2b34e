/** Suppliers and their offers, and the pure rules that make a product's price and stock of those. */
@NullMarked
package app.lote.model.supplier;

import org.jspecify.annotations.NullMarked;
