/** The ZIP file and the XML parts of an XLSX or ODS workbook. */
@NullMarked
package app.lote.sheet.format.zip;

import org.jspecify.annotations.NullMarked;
