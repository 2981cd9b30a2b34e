/** A safe cursor over XML, and the workbooks that Excel 2003 saves as one XML file. */
@NullMarked
package app.lote.sheet.format.xml;

import org.jspecify.annotations.NullMarked;
