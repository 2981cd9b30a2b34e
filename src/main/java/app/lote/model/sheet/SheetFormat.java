package app.lote.model.sheet;

import app.lote.support.Keyed;

/** The kinds of file that Lote reads. {@code CSV} is any separated text. */
public enum SheetFormat implements Keyed {
    CSV,
    XLSX,
    XLS,
    ODS
}
