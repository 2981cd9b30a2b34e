/** Excel's XLSX workbooks. */
@NullMarked
package app.lote.sheet.format.xlsx;

import org.jspecify.annotations.NullMarked;
