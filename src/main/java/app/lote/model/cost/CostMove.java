package app.lote.model.cost;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * How one offer stood at the start of a period and at its end. The costs are for one unit, after the row's discount.
 *
 * @param offer its number
 * @param before for an offer that was added within the period, its first cost if that has changed since
 */
public record CostMove(int offer, Listing was, Listing is, Value.@Nullable Price before, Value.@Nullable Price after) {
    /** The largest move first, up or down. */
    public static final Comparator<CostMove> LARGEST_FIRST =
            Comparator.comparingDouble(CostMove::size).reversed().thenComparingInt(CostMove::offer);

    /** An offer that comes back at a higher cost is both added and raised. */
    public enum Kind implements Keyed {
        RAISED,
        LOWERED,
        /** New, or listed again after it was withdrawn. */
        ADDED,
        DROPPED,
        /** Its cost changed, but to another currency, or from or to 0. */
        UNCOMPARED
    }

    public boolean is(Kind kind) {
        return switch (kind) {
            case RAISED -> direction() > 0;
            case LOWERED -> direction() < 0;
            case ADDED -> was != Listing.LISTED && is == Listing.LISTED;
            case DROPPED -> was == Listing.LISTED && is != Listing.LISTED;
            case UNCOMPARED ->
                is == Listing.LISTED && before != null && after != null && !before.isSameAs(after) && move() == null;
        };
    }

    /** Null unless it is listed at the end, with two costs that can be compared. */
    public @Nullable PriceMove move() {
        return is == Listing.LISTED
                        && before != null
                        && after != null
                        && isCost(before)
                        && isCost(after)
                        && before.isComparableWith(after)
                ? new PriceMove(before.amount(), after.amount())
                : null;
    }

    /** To two decimals; null as {@link #move} is. */
    public @Nullable BigDecimal percent() {
        PriceMove move = move();
        return move == null ? null : CostTally.rounded(move.percent());
    }

    /** The whole of this move and of the same offer's next. */
    public CostMove then(CostMove later) {
        return new CostMove(offer, was, later.is, before != null ? before : later.before, later.after);
    }

    /** A cost of 0 means that the supplier has named none. */
    static boolean isCost(Value.@Nullable Price cost) {
        return cost != null && cost.amount().signum() > 0;
    }

    private int direction() {
        PriceMove move = move();
        return move == null ? 0 : move.to().compareTo(move.from());
    }

    private double size() {
        PriceMove move = move();
        return move == null ? 0 : Math.abs(move.percent());
    }
}
