package app.lote.model.catalog;

import app.lote.support.Keyed;

/** The kinds of file that Lote writes a catalog to. */
public enum ExportFormat implements Keyed {
    CSV,
    XLSX,
    JSONL,
    WOOCOMMERCE;

    public String extension() {
        return (this == WOOCOMMERCE ? CSV : this).key();
    }
}
