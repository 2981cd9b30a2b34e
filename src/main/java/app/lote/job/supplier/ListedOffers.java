package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** What a supplier's list, and any later ones, have said of its offers, by their journal entries. */
final class ListedOffers {
    final RoaringBitmap named = new RoaringBitmap();
    /** This and the other two are of the list itself. */
    final RoaringBitmap added = new RoaringBitmap();

    final RoaringBitmap productsOfAdded = new RoaringBitmap();
    final RoaringBitmap withdrawn = new RoaringBitmap();

    /** A row vouches that its offer exists, which nothing else does. */
    void note(long entity, List<FieldKey> given, List<FieldChange> changes, boolean byList) {
        int offer = Entity.number(entity);
        if (given.contains(FieldKey.EXISTS)) {
            named.add(offer);
        } else if (byList && !changes.isEmpty()) {
            withdrawn.add(offer);
        }
        if (byList && FieldChange.of(FieldKey.EXISTS, changes) != null) {
            added.add(offer);
            FieldChange tie = FieldChange.of(OfferTerm.TIE.field(), changes);
            if (tie != null && tie.after() instanceof Value.Tie to) {
                productsOfAdded.add(to.product());
            }
        }
    }
}
