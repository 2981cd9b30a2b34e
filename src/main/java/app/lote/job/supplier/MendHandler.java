package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductEdit;
import app.lote.model.change.ProductState;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.job.spec.ImportSpec;
import app.lote.sheet.row.ListRows;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import java.util.List;

/** Saves a mended row of a supplier's list as an offer, so that its cost never lands as a price. Any other edit is passed on. */
public final class MendHandler implements JobHandler {
    private final Database database;
    private final JobHandler plainEdit;

    public MendHandler(Database database, JobHandler plainEdit) {
        this.database = database;
        this.plainEdit = plainEdit;
    }

    @Override
    public void run(JobContext context) {
        EditSpec spec = (EditSpec) context.job().spec();
        if (spec.supplier() == null) {
            plainEdit.run(context);
            return;
        }
        if (context.checkpoint().position() > 0) {
            return;
        }
        ImportSpec list = (ImportSpec) new JobStore(database)
                .get(requireNonNull(context.job().parent()))
                .spec();
        Recency recency = new Recency(new Journal(database), context);
        ListImport target = new ListImport(database, context, list, recency, null);
        ProductEdit edit = spec.products().get(0);
        ProductState absent = ProductState.absent(edit.sku());
        Product listed = absent.with(edit.applyTo(absent, FieldMerge.LaterJobs.NONE)
                        .orElseThrow()
                        .changes())
                .product();
        PricedRow row = PricedRow.asInSheet(
                ListRows.mended(requireNonNull(list.layout()), requireNonNull(spec.mendedRow()), listed));
        context.commit(batch -> {
            target.begin(batch, List.of(row));
            target.save(batch, row, recency::of);
            return context.checkpoint().withTotal(1).at(Checkpoint.Phase.ROWS, 1);
        });
    }
}
