package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.model.change.Entity;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.StageTimes;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.text.Message;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Commits an import's rows to their target, and warns of a code that comes twice. */
final class RowSaver {
    private final JobContext context;
    private final Layout layout;
    private final RowTarget target;
    private final Recency recency;
    private final LaterRows laterRows;
    private final SeenRows seen = new SeenRows();
    private List<PricedRow> left = List.of();
    private long beganNanos;
    private long savingNanos;

    RowSaver(
            Journal journal,
            JobContext context,
            Layout layout,
            RowTarget target,
            Recency recency,
            @Nullable RetryRows retryRows) {
        this.context = context;
        this.layout = layout;
        this.target = target;
        this.recency = recency;
        this.laterRows = new LaterRows(journal, context, retryRows);
        if (context.checkpoint().counts().cursor() > 0) {
            journal.forEach(context.job().id(), edit -> {
                context.stillAlive();
                if (edit.given().size() > 1) { // a rejected row's offer is only noted as listed
                    seen.put(edit.entity(), edit.place());
                }
            });
        }
    }

    /**
     * Saves all the batches that {@code next} gives, until it gives an empty one. One whose products are too large to hold
     * at once is split.
     *
     * @param sharing whether batches may share a commit. Only where the next one never has to be waited for
     */
    void saveAll(Supplier<List<PricedRow>> next, boolean sharing, Supplier<StageTimes> spent) {
        while (hasRows(next)) {
            beganNanos = System.nanoTime();
            context.commitSeveral(batch -> saveNext(batch, spent), () -> sharing && hasRowsUntimed(next));
            savingNanos += System.nanoTime() - beganNanos;
        }
    }

    /** The time that saving has taken. Call it only while a batch is being saved. */
    long savingNanos() {
        return savingNanos + System.nanoTime() - beganNanos;
    }

    private boolean hasRows(Supplier<List<PricedRow>> next) {
        left = left.isEmpty() ? next.get() : left;
        return !left.isEmpty();
    }

    /** The wait for the next rows is the reader's time, though a commit is open. */
    private boolean hasRowsUntimed(Supplier<List<PricedRow>> next) {
        long began = System.nanoTime();
        boolean more = hasRows(next);
        savingNanos -= System.nanoTime() - began;
        return more;
    }

    private Checkpoint saveNext(OpenBatch batch, Supplier<StageTimes> spent) {
        target.begin(batch, left);
        String answered = null;
        int done = 0;
        PricedRow row;
        do {
            row = left.get(done++);
            save(batch, row);
            answered = answered == null && row.lookedUp()
                    ? requireNonNull(row.product()).sku()
                    : answered;
        } while (done < left.size() && !batch.isFull());
        left = left.subList(done, left.size());
        return context.checkpoint().at(Checkpoint.Phase.ROWS, row.place().key()).having(spent.get(), answered);
    }

    private void save(OpenBatch batch, PricedRow row) {
        long entity = target.save(batch, row, known -> laterRows.beside(recency.of(known), known, row.place()));
        RowPlace earlier = entity == Entity.NONE ? null : seen.put(entity, row.place());
        if (earlier != null && !layout.expectsRepeats()) {
            batch.report(Problem.about(
                    row.place(),
                    Problem.Kind.WARNING,
                    requireNonNull(row.product()).sku(),
                    Message.of(
                            "core.row.same-sku",
                            earlier.label(layout),
                            row.place().label(layout))));
        }
    }
}
