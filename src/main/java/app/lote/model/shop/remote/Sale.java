package app.lote.model.shop.remote;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A price under an item's regular one.
 *
 * @param item the id of the item that has it
 * @param running false if it is only scheduled, or is over
 * @param from null for a sale that begins at once, as all do in a shop that schedules none
 * @param until null for a sale with no end
 */
public record Sale(
        String item,
        BigDecimal price,
        boolean running,
        @Nullable Instant from,
        @Nullable Instant until) {

    /** One with no dates. */
    public Sale(String item, BigDecimal price, boolean running) {
        this(item, price, running, null, null);
    }

    public boolean isRunningOrScheduled(Instant now) {
        return running || (from != null && (until == null || until.isAfter(now)));
    }

    /** A sale cannot outlast a regular price that is at or under its own, or one that is taken away. */
    public boolean isEndedBy(@Nullable BigDecimal regular) {
        return regular == null || regular.compareTo(price) <= 0;
    }
}
