package app.lote.store.job;

import app.lote.model.job.Job;
import app.lote.model.job.spec.JobSpec;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A job that is to be accepted.
 *
 * @param parent the job that it takes up. The new job then works on that one's catalog
 * @param continuesParent whether its data counts as being as old as its parent's, as a retry's does
 * @param dropped whether its file lies in a watched folder
 */
public record JobRequest(
        JobSpec spec, String catalog, @Nullable Job parent, boolean continuesParent, Duration delay, boolean dropped) {

    public static JobRequest of(JobSpec spec, String catalog) {
        return new JobRequest(spec, catalog, null, false, Duration.ZERO, false);
    }

    public static JobRequest childOf(Job parent, JobSpec spec, boolean continuesParent) {
        return new JobRequest(spec, parent.catalog().name(), parent, continuesParent, Duration.ZERO, false);
    }
}
