/** Products, their fields, and the pure rules for changing them. */
@NullMarked
package app.lote.model.catalog;

import org.jspecify.annotations.NullMarked;
