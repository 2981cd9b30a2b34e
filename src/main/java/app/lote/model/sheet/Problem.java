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
    public static final String OUTDATED = "core.row.outdated";
    public static final String PARTLY_OUTDATED = "core.row.partly-outdated";
    public static final String UNMATCHED = "supplier.row.unmatched";
    public static final String PRICE_HELD = "core.row.price-held";

    public enum Kind implements Keyed {
        /** A product that could not be saved. */
        REJECTED,
        /** Not a product, or out of date. */
        SKIPPED,
        /** Saved, but worth a look. */
        WARNING,
        /** Saved but for one change, which waits for the user. */
        HELD
    }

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

    /** About a whole row, not one of its cells. */
    public static Problem about(RowPlace place, Kind kind, String sku, Message message) {
        return new Problem(place.part(), place.row(), kind, sku, null, null, message);
    }

    /** About no row, but the job's file or outcome as a whole. */
    public static Problem ofWholeJob(Kind kind, Message message) {
        return new Problem(0, kind, null, null, null, message);
    }

    public Problem withSku(String other) {
        return new Problem(part, row, kind, other, column, value, message);
    }

    public RowPlace place() {
        return new RowPlace(part, row);
    }

    /** Whether a later job had newer data, so that a retry can bring the row once that job is undone. */
    public boolean isOutdated() {
        return message.code().equals(OUTDATED) || message.code().equals(PARTLY_OUTDATED);
    }

    /** Whether it is about a row of a supplier's list that matches no product, and that nobody has decided on. */
    public boolean isUnmatched() {
        return message.code().equals(UNMATCHED);
    }
}
