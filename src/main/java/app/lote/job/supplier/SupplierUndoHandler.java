package app.lote.job.supplier;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.model.supplier.OfferRule;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Undoes any job, and after one that changed offers puts right the products that had to be left alone. Another supplier's
 * list has since worked their price or stock out from the offers that are now taken back.
 */
public final class SupplierUndoHandler implements JobHandler {
    private final Database database;
    private final JobHandler plainUndo;

    public SupplierUndoHandler(Database database, JobHandler plainUndo) {
        this.database = database;
        this.plainUndo = plainUndo;
    }

    /** The second part is done again from its start if it is stopped, which changes nothing twice. */
    @Override
    public void run(JobContext context) {
        plainUndo.run(context);
        Job undone = new JobStore(database).get(context.job().number());
        if (undone.spec().supplier() == null) {
            return;
        }
        Journal journal = new Journal(database);
        RoaringBitmap products = new RoaringBitmap();
        journal.forEach(undone.id(), edit -> {
            if (Entity.catalog(edit.entity()) == undone.catalog().id()) {
                products.add(Entity.number(edit.entity()));
            }
        });
        Recency recency = new Recency(journal, context, undone);
        if (recency.isLatest()) {
            return;
        }
        OfferBook book = new OfferBook(database, context.job(), recency);
        // An undo's position says which of its parent's edits still stand, so it has to stay.
        book.inBatches(context, products, last -> context.checkpoint(), (batch, product) -> {
            ProductState stored = batch.catalog().state(product);
            Product row = OfferRule.rowFor(stored.product(), book.offersOf(batch, product), null, book.currency());
            Map<FieldKey, @Nullable Value> proposed = ProductState.valuesOf(row);
            proposed.keySet()
                    .removeIf(field ->
                            !book.wasLastReworked(product, field) || (field.equals(FieldKey.PRICE) && stored.locked()));
            FieldMerge merge = FieldMerge.saving(stored, proposed, FieldMerge.LaterJobs.NONE);
            if (stored.exists() && !merge.changes().isEmpty()) {
                batch.apply(RowPlace.NONE, product, row.sku(), merge, false);
            }
        });
    }
}
