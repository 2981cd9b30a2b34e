package app.lote.job.edit;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.BulkPlan;
import app.lote.model.job.Job;
import app.lote.model.job.spec.BulkEdit;
import app.lote.model.job.spec.EditSpec;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.change.ChangeWriter;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Finds out what a change to many products would do, by making it in memory, a batch at a time. It serves once. */
public final class BulkPlanner {
    private static final int AT_ONCE = 2_000;

    private final Database database;
    private final CatalogRef catalog;
    private final BulkEditor editor;
    private final Map<Integer, BigDecimal> salePrices;
    private final RoaringBitmap changed = new RoaringBitmap();
    private BulkPlan.Effects effects = BulkPlan.Effects.NONE;

    public BulkPlanner(Database database, CatalogRef catalog, BulkEdit.Action action, @Nullable String category) {
        this.database = database;
        this.catalog = catalog;
        this.editor = new BulkEditor(new BulkEdit(action, category, 0, "", true));
        this.salePrices = new CatalogStore(database).salePrices(catalog.id());
    }

    /** Tells {@code progress} which share of the products is done, and gives up if that throws. */
    public BulkPlan plan(RoaringBitmap found, DoubleConsumer progress) {
        Job dryRun = Job.unsaved(EditSpec.of(editor.edit()), catalog);
        RoaringBitmap left = found.clone();
        while (!left.isEmpty()) {
            int last = ChangeWriter.inMemory(database, dryRun, batch -> tryNext(batch, left));
            left.remove(0L, last + 1L);
            progress.accept(1 - (double) left.getCardinality() / found.getCardinality());
        }
        BulkEdit edit = new BulkEdit(
                editor.edit().action(),
                editor.edit().category(),
                changed.getCardinality(),
                BulkEditor.encode(changed),
                false);
        return new BulkPlan(catalog, edit, found.getCardinality(), effects);
    }

    /** Returns the number of the last product that it got to. */
    private int tryNext(OpenBatch batch, RoaringBitmap left) {
        long[] next = CatalogTable.entities(catalog.id(), left.limit(AT_ONCE));
        batch.pricing().readAhead(next);
        int done = 0;
        do {
            long product = next[done++];
            ProductState before = batch.catalog().state(product);
            if (editor.changes(before)) {
                editor.save(batch, product, FieldMerge.LaterJobs.NONE);
                changed.add(Entity.number(product));
                effects =
                        effects.plus(effectsOn(product, before, batch.catalog().state(product)));
            }
        } while (done < next.length && !batch.isFull());
        return Entity.number(next[done - 1]);
    }

    private BulkPlan.Effects effectsOn(long product, ProductState before, ProductState after) {
        int move = amountOf(after).compareTo(amountOf(before));
        boolean waitedAlready = before.derived().waits()
                && Objects.equals(before.derived().price(), after.derived().price());
        boolean atALoss = after.isOnSale() && after.isBelowCost(salePrices.get(Entity.number(product)));
        return new BulkPlan.Effects(
                before.locked() && !after.locked() ? 1 : 0,
                move > 0 ? 1 : 0,
                move < 0 ? 1 : 0,
                after.derived().waits() && !waitedAlready ? 1 : 0,
                atALoss ? 1 : 0);
    }

    private static BigDecimal amountOf(ProductState product) {
        Value.Price price = product.price();
        return price == null ? BigDecimal.ZERO : price.amount();
    }
}
