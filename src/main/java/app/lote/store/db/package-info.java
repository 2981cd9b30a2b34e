/** The H2 file: opening it, transactions, and keeping it small. */
@NullMarked
package app.lote.store.db;

import org.jspecify.annotations.NullMarked;
