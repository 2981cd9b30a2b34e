/** Finds a table's header, and knows what headers mean. */
@NullMarked
package app.lote.sheet.layout;

import org.jspecify.annotations.NullMarked;
