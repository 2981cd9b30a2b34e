package app.lote.job.edit;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductEdit;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the changes of an edit by hand. The checkpoint's position is how many of its products are done. */
public final class EditHandler implements JobHandler {
    private final Journal journal;

    public EditHandler(Journal journal) {
        this.journal = journal;
    }

    @Override
    public void run(JobContext context) {
        EditSpec spec = (EditSpec) context.job().spec();
        Recency recency = new Recency(journal, context);
        if (spec.bulk() != null) {
            new BulkEditor(spec.bulk()).run(context, recency);
            return;
        }
        EditSpec.Rename rename = spec.rename();
        if (rename != null && context.checkpoint().position() == 0) {
            context.commit(batch -> {
                long catalog = Entity.of(context.job().catalog().id(), 0);
                Map<FieldKey, @Nullable Value> name = Map.of(FieldKey.NAME, new Value.Text(rename.to()));
                save(
                        batch,
                        new RowPlace(0, 1),
                        catalog,
                        "",
                        FieldMerge.saving(batch.catalog().state(catalog), name, recency.of(catalog)));
                return context.checkpoint().withTotal(1).at(Checkpoint.Phase.ROWS, 1);
            });
        }
        List<ProductEdit> products = spec.products();
        context.limitTo(products.stream().map(ProductEdit::sku).toList());
        while (context.checkpoint().position() < products.size()) {
            context.commit(batch -> saveNext(batch, products, recency, context.checkpoint()));
        }
    }

    private static Checkpoint saveNext(OpenBatch batch, List<ProductEdit> products, Recency recency, Checkpoint from) {
        int done = (int) from.position();
        int end = Math.min(products.size(), done + SaveOptions.DEFAULT.batchSize());
        recency.catchUp(batch);
        batch.catalog()
                .readAhead(products.subList(done, end).stream()
                        .map(ProductEdit::sku)
                        .toList());
        while (done < end && !batch.isFull()) {
            ProductEdit edit = products.get(done++);
            RowPlace place = new RowPlace(0, done);
            long entity = batch.catalog().entityOf(edit.sku());
            ProductState stored = batch.catalog().stateOf(entity, edit.sku());
            Optional<FieldMerge> merge = edit.applyTo(stored, recency.of(entity));
            Value.Price unsaved = edit.lockedOutPrice(stored);
            if (unsaved != null) {
                batch.report(Problem.about(
                        place,
                        Problem.Kind.WARNING,
                        edit.sku(),
                        Message.of("core.row.price-locked", unsaved.message())));
            }
            if (merge.isPresent()) {
                save(batch, place, entity, edit.sku(), merge.get());
            } else {
                batch.count(Counts.Outcome.REJECTED);
                batch.report(Problem.about(place, Problem.Kind.REJECTED, edit.sku(), Message.of("core.row.gone")));
            }
        }
        return from.withTotal(products.size()).at(Checkpoint.Phase.ROWS, done);
    }

    private static void save(OpenBatch batch, RowPlace place, long entity, String sku, FieldMerge merge) {
        batch.save(place, entity, sku, merge, false);
        merge.whyOutdated().ifPresent(why -> batch.report(Problem.about(place, Problem.Kind.SKIPPED, sku, why)));
    }
}
