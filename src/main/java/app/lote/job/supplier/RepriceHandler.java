package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.HeldAcceptor;
import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.change.Entity;
import app.lote.model.change.HeldChange;
import app.lote.model.change.RowPlace;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.RepriceSpec;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.supplier.OfferStore;
import java.math.BigDecimal;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Works a supplier's products out again. The checkpoint's position is the number of the last product that is done. */
public final class RepriceHandler implements JobHandler {
    private final Database database;

    public RepriceHandler(Database database) {
        this.database = database;
    }

    @Override
    public void run(JobContext context) {
        RepriceSpec spec = (RepriceSpec) context.job().spec();
        OfferBook book = new OfferBook(database, context.job(), new Recency(new Journal(database), context));
        if (spec.retry() != null) {
            acceptHeld(context, book, spec.retry());
            return;
        }
        BigDecimal maxChange = book.supplier(spec.supplier()).maxChange();
        RoaringBitmap products =
                new OfferStore(database).productsOf(spec.supplier().id());
        products.andNot(
                new CatalogStore(database).deletedIn(context.job().catalog().id()));
        products.remove(0L, context.checkpoint().position() + 1);
        int total = context.checkpoint().counts().cursor() + products.getCardinality();
        context.commit(batch -> context.checkpoint()
                .withTotal(total)
                .at(Checkpoint.Phase.ROWS, context.checkpoint().position()));
        context.meter().begin(Progress.Activity.SAVING, context.checkpoint());
        book.inBatches(
                context,
                products,
                last -> context.checkpoint().at(Checkpoint.Phase.ROWS, last),
                (batch, product) -> batch.count(
                        batch.catalog().state(product).exists()
                                ? book.rework(
                                        batch,
                                        new RowPlace(0, Entity.number(product)),
                                        product,
                                        null,
                                        OfferBook.Reach.CHANGE,
                                        maxChange)
                                : Counts.Outcome.UNCHANGED));
    }

    private void acceptHeld(JobContext context, OfferBook book, ImportSpec.Retry retry) {
        if (context.checkpoint().phase() != Checkpoint.Phase.ROWS) {
            Stream<HeldChange> changes = new HeldChanges(database)
                    .waiting(
                            requireNonNull(context.job().parent()),
                            context.checkpoint().position())
                    .filter(waiting -> retry.covers(waiting.why().sku()))
                    .map(HeldChanges.Waiting::change);
            HeldAcceptor.acceptAll(context, changes, book::laterThan, book::catchUp, false);
        }
        context.commit(batch ->
                context.checkpoint().withTotal(context.checkpoint().counts().cursor()));
    }
}
