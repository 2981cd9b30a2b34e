/** The data folder: all SQL, all transactions, and the files that stand beside the database. */
@NullMarked
package app.lote.store;

import org.jspecify.annotations.NullMarked;
