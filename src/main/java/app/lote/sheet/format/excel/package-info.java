/** The number formats that Excel's file formats share. */
@NullMarked
package app.lote.sheet.format.excel;

import org.jspecify.annotations.NullMarked;
