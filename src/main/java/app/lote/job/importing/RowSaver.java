package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.model.change.Entity;
import app.lote.model.change.RowPlace;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.StageTimes;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.text.Message;
import java.util.ArrayDeque;
import java.util.Deque;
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

    /** In one transaction, unless the products that the rows meet are too large to hold at once. */
    void save(List<PricedRow> rows, Supplier<StageTimes> spent) {
        Deque<PricedRow> left = new ArrayDeque<>(rows);
        while (!left.isEmpty()) {
            context.commit(batch -> {
                target.begin(batch, rows.subList(rows.size() - left.size(), rows.size()));
                String answered = null;
                PricedRow row;
                do {
                    row = left.remove();
                    save(batch, row);
                    answered = answered == null && row.lookedUp()
                            ? requireNonNull(row.product()).sku()
                            : answered;
                } while (!left.isEmpty() && !batch.isFull());
                return context.checkpoint()
                        .at(Checkpoint.Phase.ROWS, row.place().key())
                        .having(spent.get(), answered);
            });
        }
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
