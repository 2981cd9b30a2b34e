package app.lote.model.sheet;

import app.lote.support.Keyed;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with one row.
 *
 * @param part which of the file's tables holds the row, as in {@link SheetRow}
 * @param row the number that a spreadsheet program shows
 * @param column the header of the cell at fault
 */
public record Problem(
        int part,
        int row,
        Kind kind,
        @Nullable String sku,
        @Nullable String column,
        @Nullable String value,
        Message message) {

    /** In the file's first table. */
    public Problem(
            int row,
            Kind kind,
            @Nullable String sku,
            @Nullable String column,
            @Nullable String value,
            Message message) {
        this(0, row, kind, sku, column, value, message);
    }

    public enum Kind implements Keyed {
        /** A product that could not be saved. */
        REJECTED,
        /** Not a product, or out of date. */
        SKIPPED,
        /** Saved, but worth a look. */
        WARNING
    }
}
