package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import org.roaringbitmap.RoaringBitmap;

/** The offers that a supplier's list has left out, and that no later list has named. */
public final class UnlistedOffers {
    private final Database database;
    private final Job list;
    private final int supplier;
    private final RoaringBitmap standing;
    private final RoaringBitmap missing;
    private final RoaringBitmap added = new RoaringBitmap();
    private final RoaringBitmap productsOfAdded = new RoaringBitmap();
    private final RoaringBitmap withdrawn = new RoaringBitmap();

    public UnlistedOffers(Database database, Job list) {
        this.database = database;
        this.list = list;
        this.supplier = requireNonNull(list.spec().supplier()).id();
        this.standing = new OfferStore(database).standing(supplier);
        this.missing = standing.clone();
        Journal journal = new Journal(database);
        for (Journal.Span span : journal.spansOfSupplierFrom(list.id(), supplier)) {
            journal.forEachStanding(
                    span,
                    edits -> edits.stream()
                            .filter(edit -> Entity.catalog(edit.entity()) == supplier)
                            .forEach(edit -> note(edit, span.job() == list.id())));
        }
    }

    /** The numbers of those that are not withdrawn. */
    public RoaringBitmap standing() {
        return missing;
    }

    /** The numbers of the products that they are tied to, with those whose offers the list itself has withdrawn. */
    public RoaringBitmap products() {
        RoaringBitmap products =
                new OfferStore(database).productsOf(supplier, RoaringBitmap.or(missing, withdrawn)::contains);
        products.andNot(new CatalogStore(database).deletedIn(list.catalog().id()));
        return products;
    }

    /** Those whose product the list has under a code that is new: the supplier has changed its code. */
    RoaringBitmap recoded() {
        return missing.isEmpty()
                ? missing
                : RoaringBitmap.and(missing, new OfferStore(database).offersTiedTo(supplier, productsOfAdded));
    }

    /** How many offers stood before the list. */
    int offersBefore() {
        return RoaringBitmap.andNotCardinality(standing, added);
    }

    private void note(JournalEntry edit, boolean byList) {
        int offer = Entity.number(edit.entity());
        boolean withdraws = edit.place().row() == 0; // a withdrawal has no row, and names no code
        if (!withdraws) {
            missing.remove(offer);
        }
        if (byList && (withdraws || edit.kind() == RowChange.Kind.CREATED)) {
            (withdraws ? withdrawn : added).add(offer);
            FieldChange tie = edit.changeOf(FieldKey.TIE);
            if (tie != null && tie.after() instanceof Value.Quantity product) {
                productsOfAdded.add(product.number().intValue());
            }
        }
    }
}
