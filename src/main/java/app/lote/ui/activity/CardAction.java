package app.lote.ui.activity;

import app.lote.model.job.JobStatus;
import app.lote.model.source.PriceSource;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What can be done with a job from its card. */
enum CardAction implements Keyed {
    CONTINUE,
    LATER,
    PAUSE,
    START_NOW,
    DECIDE,
    MEND_SOURCE,
    TRY_AGAIN,
    DISMISS,
    CANCEL,
    CANCEL_REST,
    REVIEW,
    DETAILS;

    /** The likeliest first. {@code offered} is an interrupted job that the user has not put off. */
    static List<CardAction> of(JobStatus job, boolean offered, Instant now) {
        List<CardAction> actions = new ArrayList<>(
                switch (job.state()) {
                    case RUNNING -> List.of(PAUSE, CANCEL);
                    case QUEUED -> List.of(job.schedule().notBefore().isAfter(now) ? START_NOW : PAUSE, CANCEL);
                    case PAUSED, INTERRUPTED ->
                        offered ? List.of(CONTINUE, LATER, CANCEL_REST) : List.of(CONTINUE, CANCEL);
                    case FAILED -> job.hasFailed() ? remedies(job) : List.<CardAction>of();
                    case SUCCEEDED, CANCELLED -> List.<CardAction>of();
                });
        if (job.isUndoing()) {
            actions.removeAll(List.of(CANCEL, CANCEL_REST, DISMISS));
        }
        if (!offered) {
            actions.add(job.heldWaiting() > 0 && !job.state().isActive() ? REVIEW : DETAILS);
        }
        return actions;
    }

    boolean opensReport() {
        return this == REVIEW || this == DETAILS;
    }

    boolean isUrged() {
        return this == REVIEW || this == CONTINUE || this == DECIDE || this == TRY_AGAIN;
    }

    private static List<CardAction> remedies(JobStatus job) {
        if (!job.isImport() || job.isUndoing()) {
            return List.of(TRY_AGAIN, DISMISS);
        }
        Reason reason = job.reason();
        PriceSource source = job.options().pricing().source();
        if (job.layout() == null && (reason == Reason.NEEDS_DECISION || reason == Reason.BAD_FILE)) {
            return List.of(DECIDE, DISMISS);
        }
        boolean mendable = source != null
                && !source.name().isEmpty()
                && (reason == Reason.UNAUTHORIZED || reason == Reason.BAD_SOURCE);
        return mendable ? List.of(TRY_AGAIN, MEND_SOURCE, DISMISS) : List.of(TRY_AGAIN, DISMISS);
    }
}
