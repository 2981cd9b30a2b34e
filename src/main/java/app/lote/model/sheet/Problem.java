package app.lote.model.sheet;

import app.lote.support.Keyed;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with one row.
 *
 * @param row the number that a spreadsheet program shows
 * @param column the header of the cell at fault
 */
public record Problem(
        int row,
        Kind kind,
        @Nullable String sku,
        @Nullable String column,
        @Nullable String value,
        Message message) {

    public enum Kind implements Keyed {
        /** A product that could not be saved. */
        REJECTED,
        /** Not a product, or out of date. */
        SKIPPED,
        /** Saved, but worth a look. */
        WARNING
    }
}
