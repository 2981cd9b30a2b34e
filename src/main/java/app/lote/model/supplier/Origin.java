package app.lote.model.supplier;

import app.lote.support.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Where one of a supplier's lists is fetched from. The link itself may be a key, so it is kept outside the database.
 *
 * @param host that of the link, to be shown
 * @param everyHours null for only when asked
 */
public record Origin(String host, @Nullable Integer everyHours) {
    public Origin {
        if (everyHours != null) {
            requireHours(everyHours);
        }
    }

    public static int requireHours(int hours) {
        Limits.require("every", hours, 1, 8_760);
        return hours;
    }
}
