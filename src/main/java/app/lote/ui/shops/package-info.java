/** Connecting, testing and removing a shop. */
@NullMarked
package app.lote.ui.shops;

import org.jspecify.annotations.NullMarked;
