/** The tables of a web page, which many systems export under the name of a workbook. */
@NullMarked
package app.lote.sheet.format.html;

import org.jspecify.annotations.NullMarked;
