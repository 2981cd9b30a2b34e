package app.lote.ui.activity;

import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobKind;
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
    MEND_SHOP,
    MEND_LINK,
    TRY_AGAIN,
    DISMISS,
    CANCEL,
    CANCEL_REST,
    UNDO,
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
                    case SUCCEEDED, CANCELLED -> afterPublish(job);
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

    private static List<CardAction> afterPublish(JobStatus job) {
        if (job.job().spec().kind() != JobKind.PUBLISH || job.whyNoUndo().isPresent()) {
            return List.of();
        }
        List<CardAction> actions = new ArrayList<>();
        if (job.counts().updated() > 0) {
            actions.add(UNDO);
        }
        if (job.heldWaiting() > 0) {
            actions.add(DISMISS);
        }
        return actions;
    }

    private static List<CardAction> remedies(JobStatus job) {
        Reason reason = job.reason();
        boolean refused = reason == Reason.UNAUTHORIZED || reason == Reason.BAD_SOURCE;
        if (job.shop() != null && refused) {
            return List.of(TRY_AGAIN, MEND_SHOP, DISMISS);
        }
        if (!job.isImport() || job.isUndoing()) {
            return List.of(TRY_AGAIN, DISMISS);
        }
        if (job.job().spec().fileCopy() == null) { // its download has failed, so there is nothing to preview
            return job.supplier() != null ? List.of(TRY_AGAIN, MEND_LINK, DISMISS) : List.of(TRY_AGAIN, DISMISS);
        }
        PriceSource source = job.options().pricing().source();
        if (job.layout() == null && (reason == Reason.NEEDS_DECISION || reason == Reason.BAD_FILE)) {
            return List.of(DECIDE, DISMISS);
        }
        boolean mendable = source != null && !source.name().isEmpty() && refused;
        return mendable ? List.of(TRY_AGAIN, MEND_SOURCE, DISMISS) : List.of(TRY_AGAIN, DISMISS);
    }
}
