package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.model.change.FieldMerge;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRef;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.supplier.SupplierStore;
import java.util.List;
import java.util.function.LongFunction;

/** What an import does with a supplier's list: it saves the rows as offers, and then withdraws what the list left out. */
public final class SupplierList implements RowTarget {
    private final Database database;
    private final JobContext context;
    private final ImportSpec spec;
    private final SupplierRef supplier;
    private final OfferBook book;
    private final OfferTarget offers;

    public SupplierList(Database database, JobContext context, ImportSpec spec, Recency recency) {
        this.database = database;
        this.context = context;
        this.spec = spec;
        this.supplier = requireNonNull(spec.supplier());
        this.book = new OfferBook(database, context.job(), recency);
        this.offers = new OfferTarget(
                book,
                supplier,
                requireNonNull(spec.layout()),
                spec.options().saving().maxChange(),
                spec.source().taxColumn());
    }

    /** Refuses a list that lacks a column which the supplier's rules need, while the user can still choose another. */
    public static void requireColumns(Database database, ImportSpec spec, Layout layout) {
        Supplier supplier = new SupplierStore(database).get(requireNonNull(spec.supplier()));
        TaxColumn.requireIn(
                layout,
                supplier.rules().withTaxColumn(spec.source().taxColumn()).taxColumn());
    }

    @Override
    public void begin(OpenBatch batch, List<PricedRow> rows) {
        offers.begin(batch, rows);
    }

    @Override
    public long save(OpenBatch batch, PricedRow row, LongFunction<FieldMerge.LaterJobs> later) {
        return offers.save(batch, row, later);
    }

    @Override
    public FieldMerge.LaterJobs laterThan(long product) {
        return book.laterThan(product);
    }

    @Override
    public void finish() {
        Job job = context.job();
        Supplier saved = book.supplier(supplier);
        if (spec.isRetry()) {
            long list = requireNonNull(job.parent());
            if (new HeldChanges(database).hasAcceptedWithdrawal(job.id(), list)) {
                new Withdrawal(database, context, book, supplier, list).withdraw();
            }
            return;
        }
        if (saved.rules().missing() == SupplierRules.Missing.WITHDRAW
                && !Sheets.holdsRejectedRows(requireNonNull(spec.layout()))) {
            new Withdrawal(database, context, book, supplier, job.id()).withdrawUnlessCutOff();
        } else if (saved.rules().match() == SupplierRules.Match.BARCODE
                && (offers.mayHaveRecoded() || job.checkpoint().position() > 0)) {
            new Withdrawal(database, context, book, supplier, job.id()).withdrawRecoded();
        }
        if (spec.source().taxColumn() != null && !spec.isDryRun()) {
            SupplierStore store = new SupplierStore(database);
            Supplier present = store.get(supplier);
            store.save(present.with(present.rules().withTaxColumn(spec.source().taxColumn())));
        }
    }
}
