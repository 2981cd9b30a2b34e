/** Turns each row of a sheet into a product or a problem. */
@NullMarked
package app.lote.sheet.row;

import org.jspecify.annotations.NullMarked;
