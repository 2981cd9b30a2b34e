package app.lote.model.cost;

import app.lote.model.change.Value;
import org.jspecify.annotations.Nullable;

/** A move, with the offer that made it. */
public record CostRow(OfferMove.Kind kind, OfferMove move, TiedOffer tied) {
    /** The word for its kind, which tells a return from a new offer. */
    public String change() {
        return kind == OfferMove.Kind.ADDED && move.was() == Listing.WITHDRAWN ? "returned" : kind.key();
    }

    public Value.@Nullable Price oldCost() {
        return move.before();
    }

    /** A dropped offer has none. */
    public Value.@Nullable Price newCost() {
        return kind == OfferMove.Kind.DROPPED ? null : move.after();
    }
}
