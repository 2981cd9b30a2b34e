package app.lote.ui.jobs;

import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobKind;
import app.lote.text.Texts;
import java.util.List;

/** A change to what prices and stock are derived from: a supplier's rules, its offers, or the answer to a held price. */
final class SourcingTraits extends JobTraits {
    SourcingTraits(JobStatus job) {
        super(job);
    }

    @Override
    public boolean offersUndoAtOnce() {
        return true;
    }

    @Override
    public boolean isSmoothOfferStep() {
        return job.job().spec().kind() == JobKind.OFFERS
                && !job.hasFailed()
                && job.counts().rejected() + job.counts().warnings() + job.heldWaiting() == 0;
    }

    /** A rule or a tie is saved even if it moves no product. */
    @Override
    public boolean hasSaved() {
        return job.state() == JobState.SUCCEEDED || job.mustFinish() || super.hasSaved();
    }

    @Override
    String outcome(Texts texts) {
        Counts counts = job.shownCounts();
        Counts rest = counts.withoutUpdates();
        if (counts.created() > 0 && counts.updated() == 0) {
            return rest.summary(texts);
        }
        String moved = texts.get(job.isDryRun() ? "ui.outcome.would-move" : "ui.outcome.moved", counts.updated());
        return rest.equals(Counts.NONE) ? moved : moved + " · " + rest.summary(texts);
    }

    /** Rules that are half applied cannot be given up, only finished or undone. */
    @Override
    List<CardAction> remedies() {
        return job.mustFinish() ? List.of(CardAction.TRY_AGAIN, CardAction.UNDO) : super.remedies();
    }
}
