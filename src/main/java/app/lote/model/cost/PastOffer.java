package app.lote.model.cost;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What an offer was before a job changed its cost, or whether it is listed.
 *
 * @param listing null if that did not change
 * @param cost of one unit; it counts only if {@code costChanged}
 */
public record PastOffer(int number, @Nullable Listing listing, boolean costChanged, Value.@Nullable Price cost) {
    /**
     * Null if these changes are of no such kind, or of no offer.
     *
     * @param earlier gives a term from before the changes
     */
    public static @Nullable PastOffer of(
            long entity, List<FieldChange> changes, Function<OfferTerm, @Nullable Value> earlier) {
        if (!Entity.isOffer(entity) || Entity.number(entity) == 0) {
            return null;
        }
        Listing listing = null;
        boolean costChanged = false;
        for (FieldChange change : changes) {
            FieldKey field = change.field();
            if (field.equals(FieldKey.EXISTS) && change.before() == null) {
                return new PastOffer(Entity.number(entity), Listing.ABSENT, true, null);
            }
            if (field.equals(OfferTerm.WITHDRAWN.field())) {
                listing = change.before() == null ? Listing.LISTED : Listing.WITHDRAWN;
            }
            costChanged |= field.equals(OfferTerm.COST.field())
                    || field.equals(OfferTerm.PACK.field())
                    || field.equals(OfferTerm.DISCOUNT.field())
                    || field.equals(OfferTerm.INCLUDED.field());
        }
        return listing == null && !costChanged
                ? null
                : new PastOffer(
                        Entity.number(entity),
                        listing,
                        costChanged,
                        costChanged ? OfferTerm.unitCostOf(earlier) : null);
    }
}
