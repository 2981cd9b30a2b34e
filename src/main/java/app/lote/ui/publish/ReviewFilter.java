package app.lote.ui.publish;

import app.lote.model.shop.ReviewGroup;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.ReviewTally;
import org.jspecify.annotations.Nullable;

/** The rows that one number of a review's summary stands for. Null is any supplier, or any group. */
record ReviewFilter(@Nullable String supplier, @Nullable ReviewGroup group) {
    static final ReviewFilter ALL = new ReviewFilter(null, null);

    boolean takes(ReviewRow row) {
        return (supplier == null || supplier.equals(ReviewTally.supplierOf(row)))
                && (group == null || group.contains(row));
    }

    /** A risky row is ticked together with others only by someone who has asked for rows with its very risk. */
    boolean ticksInBulk(ReviewRow row) {
        return !row.isRisky() || group == ReviewGroup.firstOf(row);
    }
}
