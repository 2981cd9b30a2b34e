/** Saved suppliers, their links, and the queries on their offers. */
@NullMarked
package app.lote.store.supplier;

import org.jspecify.annotations.NullMarked;
