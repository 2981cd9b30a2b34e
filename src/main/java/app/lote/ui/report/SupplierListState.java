package app.lote.ui.report;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.jobs.JobTraits;
import org.jspecify.annotations.Nullable;

/**
 * What is left to do about a supplier's list that was saved.
 *
 * @param unmatched how many of the supplier's offers have no product now
 * @param withdrawable how many of those that the list left out still count
 */
record SupplierListState(Supplier supplier, int unmatched, int withdrawable) {
    /** Null for any other job, and once the supplier is removed or the list undone. */
    static @Nullable SupplierListState of(JobStatus job, Suppliers suppliers) {
        SupplierRef own = job.supplier();
        if (own == null
                || !JobTraits.of(job).isList()
                || job.isHeldWhole()
                || job.state() != JobState.SUCCEEDED
                || job.whyNoUndo().isPresent()) {
            return null;
        }
        return suppliers
                .find(own.name())
                .filter(supplier -> supplier.id() == own.id())
                .map(supplier -> new SupplierListState(
                        supplier, suppliers.unmatched(supplier, false, 0, 0).total(), suppliers.withdrawable(job)))
                .orElse(null);
    }
}
