/** OpenDocument spreadsheets. */
@NullMarked
package app.lote.sheet.format.ods;

import org.jspecify.annotations.NullMarked;
