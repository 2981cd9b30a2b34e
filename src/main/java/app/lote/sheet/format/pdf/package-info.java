/**
 * A PDF's tables as a {@code Grid}. A PDF holds no tables, only text at places. {@code PdfFile} gives each page's lines,
 * {@code Sections} cuts them at each header, {@code PrintedTable} finds the columns, {@code RowAssembly} joins wrapped
 * lines, and {@code PdfSheet} puts the rows under one header. What cannot be placed for certain is listed as not read.
 */
@NullMarked
package app.lote.sheet.format.pdf;

import org.jspecify.annotations.NullMarked;
