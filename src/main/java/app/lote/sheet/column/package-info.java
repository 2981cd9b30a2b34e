/** Decides which column feeds which field, and words the questions that this leaves open. */
@NullMarked
package app.lote.sheet.column;

import org.jspecify.annotations.NullMarked;
