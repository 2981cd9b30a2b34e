package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.job.Job;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The offers that a supplier's list has left out, and that no later list has named. */
public final class UnlistedOffers {
    private final Database database;
    private final OfferStore offers;
    private final Job list;
    private final int supplier;
    private final RoaringBitmap standing;
    private final ListedOffers listed;

    public UnlistedOffers(Database database, Job list) {
        this(database, list, null);
    }

    /** A run that has saved all of the list's rows passes what it noted of them, which spares reading its journal. */
    UnlistedOffers(Database database, Job list, @Nullable ListedOffers noted) {
        this.listed = noted != null ? noted : new ListedOffers();
        this.database = database;
        this.offers = new OfferStore(database);
        this.list = list;
        this.supplier = requireNonNull(list.spec().supplier()).id();
        this.standing = offers.standing(supplier);
        Journal journal = new Journal(database);
        for (Journal.Span span : journal.spansOfSupplierFrom(list.id(), supplier)) {
            boolean byList = span.job() == list.id();
            if (!byList || noted == null) {
                journal.forEachStanding(
                        span,
                        entries -> entries.stream()
                                .filter(entry -> Entity.catalog(entry.entity()) == supplier)
                                .forEach(entry -> listed.note(entry.entity(), entry.given(), entry.changes(), byList)));
            }
        }
    }

    /** The numbers of those that are not withdrawn. */
    public RoaringBitmap standing() {
        return RoaringBitmap.andNot(standing, listed.named);
    }

    /** The numbers of the products that they are tied to, with those whose offers the list itself has withdrawn. */
    public RoaringBitmap products() {
        RoaringBitmap products = offers.productsOf(supplier, RoaringBitmap.or(standing(), listed.withdrawn));
        products.andNot(new CatalogStore(database).deletedIn(list.catalog().id()));
        return products;
    }

    /** Those that an earlier list has withdrawn. */
    RoaringBitmap withdrawnBefore() {
        RoaringBitmap others = RoaringBitmap.or(
                standing, listed.named, listed.withdrawn, new CatalogStore(database).deletedIn(supplier));
        return RoaringBitmap.andNot(RoaringBitmap.bitmapOfRange(1, offers.lastNumber(supplier) + 1L), others);
    }

    /** Those whose product the list has under a code that is new: the supplier has changed its code. */
    RoaringBitmap recoded() {
        return RoaringBitmap.and(standing(), offers.offersTiedTo(supplier, listed.productsOfAdded));
    }

    /** How many offers stood before the list. */
    int offersBefore() {
        return RoaringBitmap.andNotCardinality(standing, listed.added);
    }
}
