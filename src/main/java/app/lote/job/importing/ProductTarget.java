package app.lote.job.importing;

import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.importing.PricedRow;
import app.lote.model.sheet.Problem;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.util.List;
import java.util.function.LongFunction;

/** Saves rows as products, by {@link RowRule}. */
final class ProductTarget implements RowTarget {
    private final RowRule rule;
    private final Recency recency;

    ProductTarget(RowRule rule, Recency recency) {
        this.recency = recency;
        this.rule = rule;
    }

    @Override
    public void begin(OpenBatch batch, List<PricedRow> rows) {
        recency.catchUp(batch);
        batch.catalog().readAhead(PricedRow.skusOf(rows));
    }

    @Override
    public long save(OpenBatch batch, PricedRow row, LongFunction<FieldMerge.LaterJobs> later) {
        Product product = row.product();
        if (product == null) {
            batch.refuse(row.problems().get(0));
            return Entity.NONE;
        }
        WorkingCatalog catalog = batch.catalog();
        String sku = product.sku();
        long known = catalog.entityOf(sku);
        ProductState stored = catalog.stateOf(known, sku);
        String twin = stored.exists() ? null : catalog.inAnotherCase(sku);
        FieldMerge.LaterJobs newer = later.apply(known);
        RowRule.Result result = rule.apply(row.place(), product, row.sign(), stored, newer);
        long entity = batch.save(row.place(), known, sku, result.merge(), row.lookedUp(), newer);
        row.problems().forEach(batch::report);
        if (twin != null) {
            batch.report(
                    Problem.about(row.place(), Problem.Kind.WARNING, sku, Message.of("core.row.other-case", twin)));
        }
        batch.report(result, entity);
        return entity;
    }
}
