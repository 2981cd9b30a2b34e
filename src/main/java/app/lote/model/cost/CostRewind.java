package app.lote.model.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a supplier's offers back through its lists, from the present to the past, and says what each list moved. It starts
 * from what is stored now, so whatever an undo has taken back turns out to be no move.
 */
public final class CostRewind {
    /** By number. Null for one that is not followed. */
    private final List<@Nullable Standing> offers = new ArrayList<>();

    /** The offers that the list in hand has changed, and how each stood after it. */
    private final List<Changed> changed = new ArrayList<>();

    private final BitSet isChanged = new BitSet();

    /** How many were listed with a cost after the list in hand. */
    private int priced;

    /** What one list moved. */
    public record Step(List<OfferMove> moves, CostTally tally) {}

    private record Changed(int offer, Standing after) {}

    private record Standing(Listing listing, Value.@Nullable Price cost) {
        /** A cost of 0 means that the supplier has named none. */
        boolean hasCost() {
            return cost != null && cost.amount().signum() > 0;
        }

        int priced() {
            return listing == Listing.LISTED && hasCost() ? 1 : 0;
        }

        /** With that currency, if its cost names none. */
        Standing in(@Nullable String currency) {
            return cost == null || cost.currency() != null
                    ? this
                    : new Standing(listing, new Value.Price(cost.amount(), currency));
        }

        /** Its cost over that earlier one; NaN if the two cannot be compared. */
        double over(Standing earlier) {
            return hasCost() && earlier.hasCost() && requireNonNull(cost).isComparableWith(requireNonNull(earlier.cost))
                    ? cost.amount().doubleValue() / earlier.cost.amount().doubleValue()
                    : Double.NaN;
        }
    }

    /** Follows an offer from how it stands now. Call it in the order of their numbers, before anything is taken back. */
    public void follow(int number, Listing listing, Value.@Nullable Price cost) {
        Standing now = new Standing(listing, cost);
        while (offers.size() < number) {
            offers.add(null);
        }
        offers.add(now);
        priced += now.priced();
    }

    /** Takes one of a list's changes back. The latest comes first. */
    public void takeBack(PastOffer past) {
        Standing later = past.number() < offers.size() ? offers.get(past.number()) : null;
        if (later != null) {
            if (!isChanged.get(past.number())) {
                isChanged.set(past.number());
                changed.add(new Changed(past.number(), later));
            }
            offers.set(
                    past.number(),
                    new Standing(
                            requireNonNullElse(past.listing(), later.listing),
                            past.costChanged() ? past.cost() : later.cost));
        }
    }

    /** Call it once all of a list's changes have been taken back, with the currencies of the costs that name none. */
    public Step endList(@Nullable String currencyBefore, @Nullable String currencyAfter) {
        List<OfferMove> moves = new ArrayList<>();
        int compared = priced;
        double logarithms = 0;
        for (Changed one : changed) {
            Standing before = requireNonNull(offers.get(one.offer)).in(currencyBefore);
            Standing after = one.after.in(currencyAfter);
            double ratio = after.over(before);
            if (after.priced() > 0) {
                compared -= Double.isNaN(ratio) ? 1 : 0;
                logarithms += Double.isNaN(ratio) ? 0 : Math.log(ratio);
            }
            if (!before.equals(after)) {
                moves.add(new OfferMove(one.offer, before.listing, after.listing, before.cost, after.cost));
            }
            priced += before.priced() - after.priced();
        }
        changed.clear();
        isChanged.clear();
        return new Step(moves, CostTally.of(moves, compared == 0 ? 1 : Math.exp(logarithms / compared)));
    }
}
