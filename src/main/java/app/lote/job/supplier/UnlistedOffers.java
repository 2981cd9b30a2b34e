package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import org.roaringbitmap.RoaringBitmap;

/** The offers that a supplier's list has left out, and that no later list has named. */
public final class UnlistedOffers {
    private final Database database;
    private final OfferStore offers;
    private final Job list;
    private final int supplier;
    private final RoaringBitmap standing;
    private final RoaringBitmap named = new RoaringBitmap();
    private final RoaringBitmap added = new RoaringBitmap();
    private final RoaringBitmap productsOfAdded = new RoaringBitmap();
    private final RoaringBitmap withdrawnByList = new RoaringBitmap();

    public UnlistedOffers(Database database, Job list) {
        this.database = database;
        this.offers = new OfferStore(database);
        this.list = list;
        this.supplier = requireNonNull(list.spec().supplier()).id();
        this.standing = offers.numbers(supplier, false);
        Journal journal = new Journal(database);
        for (Journal.Span span : journal.spansOfSupplierFrom(list.id(), supplier)) {
            journal.forEachStanding(span, entries -> {
                for (JournalEntry entry : entries) {
                    if (Entity.catalog(entry.entity()) == supplier) {
                        note(entry, span.job() == list.id());
                    }
                }
            });
        }
    }

    /** The numbers of those that are not withdrawn. */
    public RoaringBitmap standing() {
        return RoaringBitmap.andNot(standing, named);
    }

    /** The numbers of the products that they are tied to, with those whose offers the list itself has withdrawn. */
    public RoaringBitmap products() {
        RoaringBitmap products = offers.productsOf(supplier, RoaringBitmap.or(standing(), withdrawnByList));
        products.andNot(new CatalogStore(database).deletedIn(list.catalog().id()));
        return products;
    }

    /** Those that an earlier list has withdrawn. */
    RoaringBitmap withdrawnBefore() {
        return RoaringBitmap.andNot(offers.numbers(supplier, true), RoaringBitmap.or(named, withdrawnByList));
    }

    /** Those whose product the list has under a code that is new: the supplier has changed its code. */
    RoaringBitmap recoded() {
        return RoaringBitmap.and(standing(), offers.offersTiedTo(supplier, productsOfAdded));
    }

    /** How many offers stood before the list. */
    int offersBefore() {
        return RoaringBitmap.andNotCardinality(standing, added);
    }

    /** A row vouches that its offer exists, which nothing else does. */
    private void note(JournalEntry entry, boolean byList) {
        int offer = Entity.number(entry.entity());
        if (entry.given().contains(FieldKey.EXISTS)) {
            named.add(offer);
        } else if (byList && !entry.changes().isEmpty()) {
            withdrawnByList.add(offer);
        }
        if (byList && entry.changeOf(FieldKey.EXISTS) != null) {
            added.add(offer);
            FieldChange tie = entry.changeOf(OfferTerm.TIE.field());
            if (tie != null && tie.after() instanceof Value.Tie to) {
                productsOfAdded.add(to.product());
            }
        }
    }
}
