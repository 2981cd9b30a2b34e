/** Products and rejected rows to files. */
@NullMarked
package app.lote.sheet.export;

import org.jspecify.annotations.NullMarked;
