/** CSV, TSV and other separated text. */
@NullMarked
package app.lote.sheet.format.text;

import org.jspecify.annotations.NullMarked;
