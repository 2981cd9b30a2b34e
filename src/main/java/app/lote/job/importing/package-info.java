/** An import: reads a sheet, prices its rows, and proposes their changes batch by batch. */
@NullMarked
package app.lote.job.importing;

import org.jspecify.annotations.NullMarked;
