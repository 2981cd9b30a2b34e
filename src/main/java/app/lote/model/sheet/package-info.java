/** How a sheet is read, and the rows and problems that come of it. */
@NullMarked
package app.lote.model.sheet;

import org.jspecify.annotations.NullMarked;
