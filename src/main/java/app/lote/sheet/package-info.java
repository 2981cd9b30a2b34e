/**
 * Files to rows, and rows to files. A {@code Grid} for each format gives cells; the header, the columns and the decimal
 * mark are worked out from those, and {@code RowParser} turns each row into a product or a problem.
 */
@NullMarked
package app.lote.sheet;

import org.jspecify.annotations.NullMarked;
