/** ZIP and gzip: around the parts of a workbook, or around a whole sheet. */
@NullMarked
package app.lote.sheet.format.zip;

import org.jspecify.annotations.NullMarked;
