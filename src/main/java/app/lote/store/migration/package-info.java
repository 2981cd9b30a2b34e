/** Brings the data of format 1 over to the present format. All that knows format 1 is here. */
@NullMarked
package app.lote.store.migration;

import org.jspecify.annotations.NullMarked;
