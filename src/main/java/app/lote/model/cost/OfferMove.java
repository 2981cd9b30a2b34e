package app.lote.model.cost;

import app.lote.model.change.Value;
import app.lote.model.supplier.CostMove;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one offer stood at the start of a period and at its end. The costs are for one unit, after the row's discount.
 *
 * @param offer its number
 * @param before for an offer that was added within the period, its first cost if that has changed since
 */
public record OfferMove(int offer, Listing was, Listing is, Value.@Nullable Price before, Value.@Nullable Price after) {
    /** The largest move first, up or down. */
    public static final Comparator<OfferMove> LARGEST_FIRST =
            Comparator.comparingDouble(OfferMove::size).reversed().thenComparingInt(OfferMove::offer);

    /** An offer that comes back at a higher cost is both added and raised. */
    public enum Kind implements Keyed {
        RAISED,
        LOWERED,
        /** New, or listed again after it was withdrawn. */
        ADDED,
        DROPPED,
        /** Its cost is in another currency now. */
        UNCOMPARED
    }

    public boolean is(Kind kind) {
        return switch (kind) {
            case RAISED -> cost().filter(CostMove::isRise).isPresent();
            case LOWERED -> cost().filter(cost -> !cost.isRise()).isPresent();
            case ADDED -> was != Listing.LISTED && is == Listing.LISTED;
            case DROPPED -> was == Listing.LISTED && is != Listing.LISTED;
            case UNCOMPARED ->
                is == Listing.LISTED && before != null && after != null && !before.isComparableWith(after);
        };
    }

    /** To two decimals. Null unless it is raised or lowered, from a cost other than 0. */
    public @Nullable BigDecimal percent() {
        return cost().map(CostMove::percent)
                .filter(Double::isFinite)
                .map(CostTally::rounded)
                .orElse(null);
    }

    /** The whole of this move and of the same offer's next. */
    public OfferMove then(OfferMove later) {
        return new OfferMove(offer, was, later.is, before != null ? before : later.before, later.after);
    }

    private Optional<CostMove> cost() {
        return is == Listing.LISTED ? CostMove.of(before, after) : Optional.empty();
    }

    private double size() {
        return Math.abs(cost().map(CostMove::percent).orElse(0.0));
    }
}
