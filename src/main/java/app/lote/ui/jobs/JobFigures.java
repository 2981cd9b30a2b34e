package app.lote.ui.jobs;

import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.List;

/** The counts in a job's outcome, each of which leads to its part of the report. */
record JobFigures(JobStatus job, ScreenContext context) {
    /** None for a job whose report has no such parts. */
    List<LabelledAction> links() {
        boolean hasParts = job.state() == JobState.SUCCEEDED
                && !job.isUndone()
                && job.whyNoDetails().isEmpty()
                && !(job.isDryRun() && JobTraits.of(job).sendsToShop());
        Counts counts = job.shownCounts();
        return !hasParts
                ? List.of()
                : List.of(
                        link("created", counts.created(), "created"),
                        link("updated", counts.updated(), "updated"),
                        link("unchanged", counts.unchanged(), "unchanged"),
                        link("unmatched", counts.unmatched(), "no-product"),
                        link("skipped", counts.skippedOtherwise(), "skipped"),
                        link("rejected", counts.rejected(), "rejected"),
                        link("withdrawn", counts.withdrawn(), "withdrawn"),
                        link("held", counts.held(), "held"),
                        link("warnings", counts.warnings(), "warnings"),
                        new LabelledAction(context.text("ui.outcome.sent", counts.updated()), () -> open("updated")),
                        new LabelledAction(context.text("ui.outcome.moved", counts.updated()), () -> open("updated")));
    }

    private LabelledAction link(String count, int rows, String section) {
        return new LabelledAction(context.text("core.count." + count, rows), () -> open(section));
    }

    private void open(String section) {
        context.navigator().go(new Wish.ReportSection(job.id(), section));
    }
}
