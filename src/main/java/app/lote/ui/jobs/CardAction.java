package app.lote.ui.jobs;

import app.lote.model.job.JobStatus;
import app.lote.support.Keyed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What can be done with a job from its card. */
public enum CardAction implements Keyed {
    CONTINUE,
    LATER,
    PAUSE,
    START_NOW,
    DECIDE,
    MEND_SOURCE,
    MEND_SHOP,
    MEND_LINK,
    TRY_AGAIN,
    DISMISS,
    CANCEL,
    CANCEL_REST,
    UNDO,
    TIE_BY_NAME,
    REVIEW,
    DETAILS;

    static final List<CardAction> FOR_REFUSING_SHOP = List.of(TRY_AGAIN, MEND_SHOP, DISMISS);

    /** The likeliest first. {@code offered} is an interrupted job that the user has not put off. */
    public static List<CardAction> of(JobStatus job, boolean offered, Instant now) {
        List<CardAction> actions = new ArrayList<>(
                switch (job.state()) {
                    case RUNNING -> List.of(PAUSE, CANCEL);
                    case QUEUED -> List.of(job.schedule().notBefore().isAfter(now) ? START_NOW : PAUSE, CANCEL);
                    case PAUSED, INTERRUPTED ->
                        offered ? List.of(CONTINUE, LATER, CANCEL_REST) : List.of(CONTINUE, CANCEL);
                    case FAILED -> job.hasFailed() ? JobTraits.of(job).remedies() : List.<CardAction>of();
                    case SUCCEEDED, CANCELLED -> JobTraits.of(job).followUps();
                });
        if (job.isUndoing()) {
            actions.removeAll(List.of(CANCEL, CANCEL_REST, DISMISS, UNDO));
        } else if (job.mustFinish()) {
            actions.removeAll(List.of(CANCEL, CANCEL_REST));
        }
        if (!offered) {
            actions.add(
                    (job.heldWaiting() > 0 || job.awaitsOwner()) && !job.state().isActive() ? REVIEW : DETAILS);
        }
        return actions;
    }

    public boolean opensReport() {
        return this == REVIEW || this == DETAILS || this == TIE_BY_NAME;
    }

    public boolean isUrged() {
        return this == REVIEW || this == CONTINUE || this == DECIDE || this == TRY_AGAIN;
    }
}
