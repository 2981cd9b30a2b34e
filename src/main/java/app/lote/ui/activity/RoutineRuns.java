package app.lote.ui.activity;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.shop.ShopRef;
import app.lote.model.supplier.SupplierRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The runs that change nothing, of which a schedule makes hundreds. */
public final class RoutineRuns {
    private RoutineRuns() {}

    /** A publish that has ended with nothing sent and nothing to answer, which includes a review's dry run. */
    public static boolean isIdlePublish(JobStatus job) {
        return job.job().spec() instanceof PublishSpec
                && job.state() == JobState.SUCCEEDED
                && !job.needsAttention()
                && (job.isDryRun() || job.counts().updated() + job.counts().rejected() == 0);
    }

    static boolean isUnchangedList(JobStatus job) {
        return job.state() == JobState.SUCCEEDED
                && job.isImport()
                && job.importSpec().source().isUnchanged();
    }

    /** Leaves out each such run that is followed by a later job for the same shop or supplier. Both lists are oldest first. */
    static List<JobStatus> withoutRepeats(List<JobStatus> jobs) {
        Map<String, Long> latest = new HashMap<>();
        jobs.forEach(job -> latest.put(subjectOf(job), job.id()));
        return jobs.stream()
                .filter(job -> !(isIdlePublish(job) || isUnchangedList(job))
                        || latest.getOrDefault(subjectOf(job), 0L) == job.id())
                .toList();
    }

    private static String subjectOf(JobStatus job) {
        ShopRef shop = job.shop();
        SupplierRef supplier = job.supplier();
        return job.job().spec().kind() + " " + (shop != null ? shop.id() : supplier != null ? supplier.id() : 0);
    }
}
