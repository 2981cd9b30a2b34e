/** Products in the database, and the one writer that changes them. */
@NullMarked
package app.lote.store.catalog;

import org.jspecify.annotations.NullMarked;
