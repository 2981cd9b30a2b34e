package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.RowRule;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.ImportSpec;
import app.lote.model.job.StageTimes;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds an import's rows against the catalog by {@link RowRule}, and commits what comes of them. */
final class RowSaver {
    private final JobContext context;
    private final Layout layout;
    private final RowRule rule;
    private final Recency recency;
    private final LaterRows laterRows;
    private final SeenRows seen = new SeenRows();
    private final int batchSize;

    RowSaver(Journal journal, JobContext context, ImportSpec spec, @Nullable Leftovers leftovers) {
        this.context = context;
        this.layout = requireNonNull(spec.layout());
        this.rule = new RowRule(spec.options().saving().maxChange(), layout.headerOf(Field.PRICE));
        this.recency = new Recency(journal, context);
        this.laterRows = new LaterRows(journal, context, leftovers);
        this.batchSize = spec.options().saving().batchSize();
        if (context.checkpoint().counts().cursor() > 0) {
            journal.forEach(context.job().id(), edit -> {
                context.stillAlive();
                seen.put(edit.entity(), edit.place());
            });
        }
    }

    /** In one transaction, unless the products that the rows meet are too large to hold at once. */
    void save(List<PricedRow> rows, Supplier<StageTimes> spent) {
        Deque<PricedRow> left = new ArrayDeque<>(rows);
        while (!left.isEmpty()) {
            context.commit(batch -> {
                recency.catchUp(batch);
                batch.catalog().readAhead(skusOf(left));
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

    /** Saves the values as they were held, and ends that phase, in which the position is the last change's id. */
    void accept(Stream<HeldChange> changes) {
        Iterator<HeldChange> left = changes.iterator();
        do {
            context.commit(batch -> {
                recency.catchUp(batch);
                long last = 0;
                for (int count = 0; count < batchSize && left.hasNext() && !batch.isFull(); count++) {
                    HeldChange change = left.next();
                    last = change.id();
                    accept(batch, change);
                }
                return left.hasNext()
                        ? context.checkpoint().at(Checkpoint.Phase.ACCEPT_HELD, last)
                        : context.checkpoint().at(Checkpoint.Phase.ROWS, 0);
            });
        } while (left.hasNext());
    }

    private void accept(OpenBatch batch, HeldChange change) {
        if (batch.takeUp(change)) {
            ProductState stored = batch.catalog().state(change.entity());
            RowRule.Result result = RowRule.accept(change, stored, recency.of(change.entity()));
            boolean lookedUp =
                    ((ImportSpec) context.job().spec()).options().pricing().use() != PriceUse.SHEET;
            batch.save(change.place(), change.entity(), stored.product().sku(), result.merge(), lookedUp);
            result.problems().forEach(batch::report);
        }
    }

    private void save(OpenBatch batch, PricedRow row) {
        Product product = row.product();
        if (product == null) {
            Problem why = row.problems().get(0);
            batch.count(why.kind() == Problem.Kind.REJECTED ? Counts.Outcome.REJECTED : Counts.Outcome.SKIPPED);
            batch.report(why);
            return;
        }
        WorkingCatalog catalog = batch.catalog();
        String sku = product.sku();
        long known = catalog.entityOf(sku);
        ProductState stored = catalog.stateOf(known, sku);
        String twin = stored.exists() ? null : catalog.inAnotherCase(sku);
        RowRule.Result result = rule.apply(
                row.place(), product, row.sign(), stored, laterRows.beside(recency.of(known), known, row.place()));
        long entity = batch.save(row.place(), known, sku, result.merge(), row.lookedUp());
        row.problems().forEach(batch::report);
        if (twin != null) {
            batch.report(
                    Problem.about(row.place(), Problem.Kind.WARNING, sku, Message.of("core.row.other-case", twin)));
        }
        RowPlace earlier = seen.put(entity, row.place());
        if (earlier != null && !layout.expectsRepeats()) {
            batch.report(Problem.about(
                    row.place(),
                    Problem.Kind.WARNING,
                    sku,
                    Message.of(
                            "core.row.same-sku",
                            earlier.label(layout),
                            row.place().label(layout))));
        }
        for (Problem problem : result.problems()) {
            if (problem.kind() == Problem.Kind.HELD) {
                batch.hold(problem, entity, FieldKey.PRICE, requireNonNull(result.held()));
            } else {
                batch.report(problem);
            }
        }
    }

    private static List<String> skusOf(Collection<PricedRow> rows) {
        List<String> skus = new ArrayList<>(rows.size());
        for (PricedRow row : rows) {
            if (row.product() != null) {
                skus.add(row.product().sku());
            }
        }
        return skus;
    }
}
