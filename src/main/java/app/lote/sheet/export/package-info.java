/** Products and rejected rows to files, and sheets of ties both ways. */
@NullMarked
package app.lote.sheet.export;

import org.jspecify.annotations.NullMarked;
