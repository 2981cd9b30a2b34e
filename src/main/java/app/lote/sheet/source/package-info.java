/** Tells a file's format by its content, and opens the {@code Grid} for it. */
@NullMarked
package app.lote.sheet.source;

import org.jspecify.annotations.NullMarked;
