/** An edit by hand: changes, locks or deletes products, or renames their catalog. */
@NullMarked
package app.lote.job.edit;

import org.jspecify.annotations.NullMarked;
