/** A file's bytes as a {@code Grid} of cells. Each format has a subpackage. */
@NullMarked
package app.lote.sheet.format;

import org.jspecify.annotations.NullMarked;
