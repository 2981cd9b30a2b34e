package app.lote.model.sheet;

import app.lote.support.Keyed;

/** The kinds of file that Lote reads, each also inside a gzip or ZIP file. */
public enum SheetFormat implements Keyed {
    /** Any separated text. */
    CSV,
    XLSX,
    /** Excel 2 to 2003. */
    XLS,
    ODS,
    HTML,
    /** The XML workbook of Excel 2003. */
    EXCEL_XML,
    /** Any other XML in which an element repeats. */
    XML,
    PDF
}
