/** Saved shops, what Lote has agreed with each, and what it has sent. */
@NullMarked
package app.lote.store.shop;

import org.jspecify.annotations.NullMarked;
