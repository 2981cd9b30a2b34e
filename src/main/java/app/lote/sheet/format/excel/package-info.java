/** The styles, number formats and merged ranges that Excel's file formats share. */
@NullMarked
package app.lote.sheet.format.excel;

import org.jspecify.annotations.NullMarked;
