package app.lote.job.edit;

import app.lote.job.EntityQueue;
import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.model.catalog.Field;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductEdit;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.BulkEdit;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.PriceGuard;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Bitmaps;
import app.lote.text.Message;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Makes one change to many products. The checkpoint's position is the number of the last that is done. */
record BulkEditor(BulkEdit edit) {
    private static final List<FieldKey> OVER_THE_RULES = List.of(FieldKey.LOCKED, FieldKey.CHOSEN, FieldKey.DISMISSED);

    static String encode(RoaringBitmap numbers) {
        return Base64.getEncoder().encodeToString(Bitmaps.toBytes(numbers));
    }

    void run(JobContext context, Recency recency) {
        RoaringBitmap left = Bitmaps.fromBytes(Base64.getDecoder().decode(edit.products()));
        left.remove(0L, context.checkpoint().position() + 1);
        context.limitTo(List.of());
        context.meter().begin(Progress.Activity.SAVING, context.checkpoint().withTotal(edit.count()));
        new EntityQueue(context.job().catalog().id(), left)
                .workOff(
                        context,
                        (batch, products) -> {
                            recency.catchUp(batch);
                            batch.pricing().readAhead(products);
                        },
                        (batch, product) -> save(batch, product, recency.of(product)),
                        last -> context.checkpoint().withTotal(edit.count()).at(Checkpoint.Phase.ROWS, last));
    }

    /** Whether it would do anything to the product. */
    boolean changes(ProductState product) {
        return product.exists()
                && switch (edit.action()) {
                    // A lock would end a hold unseen, and put the stock that it keeps back on sale at a loss.
                    case LOCK ->
                        !product.locked()
                                && product.price() != null
                                && !product.derived().waits();
                    case UNLOCK -> product.locked();
                    case CATEGORY -> !Objects.equals(product.product().category(), edit.category());
                    case RULES ->
                        product.derived().price() != null
                                && OVER_THE_RULES.stream().anyMatch(fact -> product.get(fact) != null);
                };
    }

    void save(OpenBatch batch, long entity, FieldMerge.LaterJobs later) {
        ProductState stored = batch.catalog().state(entity);
        String sku = stored.product().sku();
        RowPlace place = new RowPlace(0, Entity.number(entity));
        if (!stored.exists()) {
            batch.refuse(Problem.about(place, Problem.Kind.REJECTED, sku, Message.of("core.row.gone")));
            return;
        }
        if (!changes(stored)) {
            batch.count(Counts.Outcome.UNCHANGED);
            return;
        }
        FieldMerge merge;
        if (edit.action() == BulkEdit.Action.RULES) {
            Map<FieldKey, @Nullable Value> ended = new LinkedHashMap<>();
            OVER_THE_RULES.stream().filter(fact -> stored.get(fact) != null).forEach(fact -> ended.put(fact, null));
            merge = FieldMerge.amending(stored, ended, later);
            PriceGuard guard = PriceGuard.of(PriceGuard.Mode.AFRESH);
            batch.count(Counts.Outcome.of(
                    batch.derive(place, entity, merge, guard).kind(),
                    !merge.outdated().isEmpty()));
        } else {
            merge = asEditOf(sku).applyTo(stored, later).orElseThrow();
            batch.save(place, entity, sku, merge, false);
        }
        merge.whyOutdated().ifPresent(why -> batch.report(Problem.about(place, Problem.Kind.SKIPPED, sku, why)));
    }

    private ProductEdit asEditOf(String sku) {
        return edit.action() == BulkEdit.Action.CATEGORY
                ? new ProductEdit(
                        sku,
                        ProductEdit.Action.CHANGE,
                        Map.of(Field.CATEGORY.key(), Objects.toString(edit.category(), "")),
                        null)
                : new ProductEdit(sku, ProductEdit.Action.CHANGE, Map.of(), edit.action() == BulkEdit.Action.LOCK);
    }
}
