/** An undo: takes back what another job changed, field by field. */
@NullMarked
package app.lote.job.undo;

import org.jspecify.annotations.NullMarked;
