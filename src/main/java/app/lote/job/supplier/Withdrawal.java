package app.lote.job.supplier;

import app.lote.job.JobContext;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.Value;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRef;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.text.Message;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/**
 * The last phase of a supplier's list: withdraws the offers that the list left out, and works their products out again.
 * The checkpoint's position is the number of the last offer that is done.
 */
final class Withdrawal {
    private final JobContext context;
    private final OfferBook book;
    private final Supplier supplier;
    private final RoaringBitmap missing;
    private final UnlistedOffers unlisted;

    /** The list is the job that read the supplier's file, which may be this one. */
    Withdrawal(Database database, JobContext context, OfferBook book, SupplierRef supplier, long list) {
        this.context = context;
        this.book = book;
        this.supplier = book.supplier(supplier);
        unlisted = new UnlistedOffers(database, new JobStore(database).get(list));
        missing = unlisted.standing();
    }

    /** As {@link #withdraw}, unless so many would go that the list looks cut off. Then that is held for the user. */
    void withdrawUnlessCutOff() {
        if (context.checkpoint().phase() == Checkpoint.Phase.ROWS) {
            int count = missing.getCardinality();
            long all = Entity.of(supplier.id(), 0);
            context.commit(batch -> {
                batch.overtakeSuppliers(all, FieldKey.WITHDRAWN);
                if (!SupplierRules.looksCutOff(count, unlisted.offersBefore())) {
                    return context.checkpoint().at(Checkpoint.Phase.WITHDRAW, 0);
                }
                Message why = Message.of("supplier.row.cut-off", count, unlisted.offersBefore(), supplier.name());
                batch.hold(
                        new Problem(0, Problem.Kind.HELD, null, null, null, why),
                        all,
                        FieldKey.WITHDRAWN,
                        Value.Flag.ON);
                return context.checkpoint().at(Checkpoint.Phase.WITHDRAW, Integer.MAX_VALUE);
            });
        }
        withdraw();
    }

    /** Even where left-out offers are kept, one that lives on under a new code would have its stock counted twice. */
    void withdrawRecoded() {
        missing.and(unlisted.recoded());
        withdraw();
    }

    void withdraw() {
        missing.remove(
                0L,
                context.checkpoint().phase() == Checkpoint.Phase.WITHDRAW
                        ? context.checkpoint().position() + 1
                        : 0);
        while (!missing.isEmpty()) {
            context.commit(batch -> {
                book.catchUp(batch);
                WorkingCatalog offers = batch.catalog(supplier.id());
                int before = missing.getCardinality();
                int last = new NumberQueue(supplier.id(), missing)
                        .workOff(batch, offers::readAhead, offer -> withdraw(batch, offers, offer));
                return context.checkpoint()
                        .at(Checkpoint.Phase.WITHDRAW, last)
                        .plus(Counts.ofWithdrawn(before - missing.getCardinality()));
            });
        }
    }

    private void withdraw(OpenBatch batch, WorkingCatalog offers, long offer) {
        ProductState stored = offers.state(offer);
        batch.apply(
                RowPlace.NONE,
                offer,
                stored.product().sku(),
                FieldMerge.saving(stored, Map.of(FieldKey.WITHDRAWN, Value.Flag.ON), FieldMerge.LaterJobs.NONE),
                false);
        long product = book.productOf(batch, stored);
        if (product != Entity.NONE) {
            book.rework(batch, RowPlace.NONE, product, null, OfferBook.Reach.CHANGE, supplier.maxChange());
        }
    }
}
