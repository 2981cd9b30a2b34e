package app.lote.ui.activity;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.support.Keyed;
import java.util.Comparator;
import java.util.List;

/** The groups of cards on the first screen, from the top down. */
enum CardGroup implements Keyed {
    ATTENTION,
    NOW,
    NEXT,
    DONE;

    static CardGroup of(JobStatus job) {
        return switch (job.state()) {
            case RUNNING, PAUSED, INTERRUPTED -> NOW;
            case QUEUED -> NEXT;
            case FAILED, SUCCEEDED, CANCELLED -> job.needsAttention() ? ATTENTION : DONE;
        };
    }

    /** What is still to be done comes in its turn, and what is over with the latest first. */
    List<JobStatus> pick(List<JobStatus> jobs) {
        Comparator<JobStatus> order = switch (this) {
            case NOW -> Comparator.comparing(job -> job.state() != JobState.RUNNING);
            case NEXT -> Comparator.comparing(job -> job.schedule().notBefore());
            case ATTENTION, DONE -> Comparator.comparing(JobStatus::id).reversed();
        };
        return jobs.stream().filter(job -> of(job) == this).sorted(order).toList();
    }
}
