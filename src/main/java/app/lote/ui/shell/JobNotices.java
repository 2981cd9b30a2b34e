package app.lote.ui.shell;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.JobStatus;
import app.lote.support.Reason;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.settings.RestoreDialogs;
import java.time.Instant;
import java.util.List;

/** Tells the user of each job that ends, and of trouble with tidying the database. */
record JobNotices(ScreenContext context) {
    void start() {
        // Jobs that ended before now are not announced: a restored backup would bring many.
        Instant opened = context.lote().clock().instant();
        context.watch(context.queue().snapshot())
                .subscribe((before, now) -> now.endedSince(before).stream()
                        .filter(job -> !requireNonNullElse(job.schedule().stopped(), opened)
                                .isBefore(opened))
                        .forEach(this::announce));
        context.watch(context.queue().tidyingTroubles())
                .subscribe((before, now) -> now.stream()
                        .filter(trouble -> !before.contains(trouble))
                        .forEach(this::warn));
    }

    private void announce(JobStatus job) {
        followRename(job);
        JobTraits traits = JobTraits.of(job);
        boolean told = isReportShown(job.id())
                || (traits.isSmoothOfferStep() && context.navigator().showsOffers());
        if (!told && traits.isNews()) {
            JobWording wording = new JobWording(job, context);
            context.tell(new Notice(wording.tone(), wording.headline(), wording.outcome(), nextSteps(job), false));
        }
    }

    private void warn(QueueMonitor.TidyingTrouble trouble) {
        String text = context.texts().get(trouble.message());
        if (trouble.reason() == Reason.DAMAGED) {
            LabelledAction restore = new LabelledAction(
                    context.text("ui.backup.restore"), () -> new RestoreDialogs(context).offerAfter(trouble.message()));
            context.tell(new Notice(Tone.BAD, context.text("ui.check.damaged"), text, List.of(restore), true));
        } else {
            context.tell(Notice.warning(
                    context.text("ui.status.tidying-failed"),
                    text,
                    new LabelledAction(context.text("ui.open-log"), context::openLog)));
        }
    }

    private List<LabelledAction> nextSteps(JobStatus job) {
        JobCommands commands = new JobCommands(context);
        LabelledAction look = new LabelledAction(
                context.text(job.heldWaiting() > 0 ? "ui.action.review" : "ui.action.details"),
                () -> commands.look(job));
        if (job.matchedLittle()) {
            return List.of(
                    new LabelledAction(
                            context.text("ui.action.tie-by-name"),
                            () -> context.navigator().showUnmatched(job.id())),
                    look);
        }
        return JobTraits.of(job).offersUndoAtOnce() && job.whyNoUndo().isEmpty() && !job.hasFailed()
                ? List.of(look, new LabelledAction(context.text("ui.undo.confirm"), () -> commands.undo(job.id())))
                : List.of(look);
    }

    /** The window stays with its catalog when that gets another name, or its old one back. */
    private void followRename(JobStatus job) {
        if (context.navigator().catalog().get().equals(JobTraits.of(job).formerCatalogName())) {
            context.navigator().catalog().set(job.catalog());
        }
    }

    private boolean isReportShown(long id) {
        return context.navigator().place().getValue().jobId() == id;
    }
}
