package app.lote.model.cost;

import app.lote.model.change.Value;
import app.lote.model.supplier.CostMove;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one offer stood at the start of a period and at its end. The costs are for one unit, after the row's discount.
 *
 * @param offer its number
 * @param before for an offer that was added within the period, its first cost if that has changed since
 */
public record OfferMove(int offer, Listing was, Listing is, Value.@Nullable Price before, Value.@Nullable Price after) {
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

    /** The largest move first, up or down. */
    public static List<OfferMove> largestFirst(Collection<OfferMove> moves) {
        record Sized(OfferMove move, double size) {}
        return moves.stream()
                .map(move -> new Sized(
                        move, -Math.abs(move.cost().map(CostMove::percent).orElse(0.0))))
                .sorted(Comparator.comparingDouble(Sized::size).thenComparingInt(sized -> sized.move.offer))
                .map(Sized::move)
                .toList();
    }

    public boolean is(Kind kind) {
        return kind == ofCost() || kind == ofListing();
    }

    /** Raised, lowered, uncompared or null. */
    @Nullable
    Kind ofCost() {
        CostMove cost = cost().orElse(null);
        if (cost != null) {
            return cost.isRise() ? Kind.RAISED : Kind.LOWERED;
        }
        return is == Listing.LISTED && before != null && after != null && !before.isComparableWith(after)
                ? Kind.UNCOMPARED
                : null;
    }

    /** Added, dropped or null. */
    @Nullable
    Kind ofListing() {
        if ((was == Listing.LISTED) == (is == Listing.LISTED)) {
            return null;
        }
        return is == Listing.LISTED ? Kind.ADDED : Kind.DROPPED;
    }

    /** To two decimals. Null unless it is raised or lowered, from a cost other than 0. */
    public @Nullable BigDecimal percent() {
        BigDecimal exact = exactPercent();
        return exact == null ? null : CostTally.rounded(exact.doubleValue());
    }

    /** For wording that rounds it, since rounding twice would disagree with a report. */
    public @Nullable BigDecimal exactPercent() {
        return cost().map(CostMove::percent)
                .filter(Double::isFinite)
                .map(BigDecimal::valueOf)
                .orElse(null);
    }

    /** The whole of this move and of the same offer's next. */
    public OfferMove then(OfferMove later) {
        return new OfferMove(offer, was, later.is, before != null ? before : later.before, later.after);
    }

    private Optional<CostMove> cost() {
        return is == Listing.LISTED ? CostMove.of(before, after) : Optional.empty();
    }
}
