package app.lote.ui.today;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.ShopRef;
import app.lote.ui.jobs.JobTraits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The runs that change nothing, of which a schedule makes hundreds, and the steps on offers, of which each key makes one. */
final class RoutineRuns {
    private RoutineRuns() {}

    /** Leaves out each such run that is followed by a later job for the same shop or supplier. Both lists are oldest first. */
    static List<JobStatus> withoutRepeats(List<JobStatus> jobs) {
        Map<String, Long> latest = new HashMap<>();
        jobs.forEach(job -> latest.put(subjectOf(job), job.id()));
        return jobs.stream()
                .filter(job ->
                        !(JobTraits.of(job).isRoutine() || JobTraits.of(job).isSmoothOfferStep())
                                || latest.getOrDefault(subjectOf(job), 0L) == job.id())
                .toList();
    }

    private static String subjectOf(JobStatus job) {
        ShopRef shop = job.shop();
        SupplierRef supplier = job.supplier();
        return job.job().spec().kind() + " " + (shop != null ? shop.id() : supplier != null ? supplier.id() : 0);
    }
}
