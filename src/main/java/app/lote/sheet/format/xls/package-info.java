/** Excel's binary workbooks. */
@NullMarked
package app.lote.sheet.format.xls;

import org.jspecify.annotations.NullMarked;
