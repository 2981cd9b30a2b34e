package app.lote.ui.suppliers;

import app.lote.model.cost.CostPeriod;
import app.lote.model.cost.OfferMove;
import app.lote.model.supplier.OfferState;
import app.lote.support.Keyed;
import org.jspecify.annotations.Nullable;

/** A part of a supplier's page, with the rows that it is to show. */
sealed interface PageSection {
    /** What a page opens with. */
    static PageSection first() {
        return new Moves(CostPeriod.LAST_LIST, null);
    }

    enum Tab implements Keyed {
        COSTS,
        OFFERS,
        LISTS
    }

    default Tab tab() {
        return this instanceof Moves ? Tab.COSTS : this instanceof Offers ? Tab.OFFERS : Tab.LISTS;
    }

    /** With no kind, the first that has rows. */
    record Moves(CostPeriod period, OfferMove.@Nullable Kind kind) implements PageSection {}

    record Offers(OfferState state) implements PageSection {}

    record Lists() implements PageSection {}
}
