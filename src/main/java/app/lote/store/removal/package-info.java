/** What removes stored data for good: old jobs, and whole catalogs. */
@NullMarked
package app.lote.store.removal;

import org.jspecify.annotations.NullMarked;
