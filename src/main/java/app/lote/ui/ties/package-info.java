/** A supplier's offers that have no product, and the ways to tie, add or ignore them. */
@NullMarked
package app.lote.ui.ties;

import org.jspecify.annotations.NullMarked;
