package app.lote.model.supplier;

import app.lote.support.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What a supplier does with no click. The link itself may be a key, so it is kept outside the database.
 *
 * @param host that of its link, to be shown; null if it has none
 * @param everyHours how often the list is fetched; null for only when asked
 * @param publishTo the shop that gets the result of each list that arrives by itself
 */
public record LinkPlan(
        @Nullable String host,
        @Nullable Integer everyHours,
        @Nullable String publishTo) {
    public static final LinkPlan NONE = new LinkPlan(null, null, null);

    public LinkPlan {
        if (everyHours != null) {
            Limits.require("every", everyHours, 1, 8_760);
        }
    }
}
