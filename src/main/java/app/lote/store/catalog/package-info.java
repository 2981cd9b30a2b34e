/** Products in the database: their table, their SKU index, their price history, and the queries on them. */
@NullMarked
package app.lote.store.catalog;

import org.jspecify.annotations.NullMarked;
