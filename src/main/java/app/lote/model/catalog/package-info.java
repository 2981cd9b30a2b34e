/** Products and their fields, and how they are searched and compared. */
@NullMarked
package app.lote.model.catalog;

import org.jspecify.annotations.NullMarked;
