package app.lote.ui.jobs;

import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Sending prices and stock to a shop. Its dry run is the shop's review. */
final class PublishTraits extends JobTraits {
    PublishTraits(JobStatus job) {
        super(job);
    }

    @Override
    public boolean sendsToShop() {
        return true;
    }

    @Override
    public boolean isRoutine() {
        return job.state() == JobState.SUCCEEDED
                && !job.needsAttention()
                && (job.isDryRun() || job.counts().updated() + job.counts().rejected() == 0);
    }

    @Override
    public boolean isNews() {
        return !isRoutine();
    }

    /** It looks at the whole catalog, so its count of unchanged products is left out. */
    @Override
    String outcome(Texts texts) {
        Counts counts = job.shownCounts();
        String sent = texts.get(job.isDryRun() ? "ui.outcome.would-send" : "ui.outcome.sent", counts.updated());
        Counts left = counts.withoutUpdates();
        return left.equals(Counts.NONE) ? sent : sent + " · " + left.summary(texts);
    }

    @Override
    List<CardAction> remedies() {
        return wasRefused() ? CardAction.FOR_REFUSING_SHOP : super.remedies();
    }

    @Override
    List<CardAction> followUps() {
        List<CardAction> actions = new ArrayList<>();
        if (job.whyNoUndo().isEmpty() && job.counts().updated() > 0) {
            actions.add(CardAction.UNDO);
        }
        if (job.whyNoUndo().isEmpty() && job.heldWaiting() > 0) {
            actions.add(CardAction.DISMISS);
        }
        return actions;
    }
}
