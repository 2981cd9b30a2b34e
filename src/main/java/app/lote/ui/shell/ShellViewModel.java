package app.lote.ui.shell;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.ui.activity.BacklogCard;
import app.lote.ui.activity.SampleCommands;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.settings.RestoreDialogs;
import java.time.Instant;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The catalogs, the status line, and the news of jobs that end. */
final class ShellViewModel {
    private final ScreenContext context;
    private final ObservableValue<QueueSnapshot> snapshot;
    private final ObservableValue<Place> place;
    private final ObservableValue<String> catalog;
    private final ObservableValue<List<BacklogCard>> backlogs;

    /** A line at the foot of the window. */
    record Status(Tone tone, String text) {}

    ShellViewModel(ScreenContext context) {
        this.context = context;
        snapshot = context.watch(context.activity().snapshot());
        place = context.watch(context.navigator().place());
        catalog = context.watch(context.navigator().catalog());
        backlogs = BacklogCard.watch(context);
        context.watch(context.navigator().waiting()).subscribe(this::keepOutOfDemo);
        // Jobs that ended before now are not announced: a restored backup would bring many.
        Instant opened = context.lote().clock().instant();
        snapshot.subscribe((before, now) -> now.endedSince(before).stream()
                .filter(job ->
                        !requireNonNullElse(job.schedule().stopped(), opened).isBefore(opened))
                .forEach(this::announce));
        context.watch(context.activity().tidyingTroubles())
                .subscribe((before, now) -> now.stream()
                        .filter(trouble -> !before.contains(trouble))
                        .forEach(this::warn));
    }

    ObservableValue<Place> place() {
        return place;
    }

    ObservableValue<String> catalog() {
        return catalog;
    }

    ObservableValue<List<String>> catalogs() {
        return snapshot.map(QueueSnapshot::catalogs);
    }

    /** Null unless a shop of the window's catalog lacks some of its prices or stocks. */
    ObservableValue<BacklogCard> backlog() {
        return backlogs.flatMap(all -> catalog.map(name -> all.stream()
                .filter(card -> card.unsent().shop().catalog().name().equals(name))
                .findFirst()
                .orElse(null)));
    }

    /** Null when there is nothing to say. */
    ObservableValue<Status> status() {
        QueueMonitor activity = context.activity();
        return context.watch(Bindings.createObjectBinding(
                this::currentStatus, activity.trouble(), activity.tidying(), activity.progress(), place));
    }

    private @Nullable Status currentStatus() {
        Message trouble = context.activity().trouble().getValue();
        Progress progress = context.activity().progress().getValue();
        if (trouble != null) {
            return new Status(Tone.BAD, context.text("ui.status.trouble", trouble));
        }
        if (context.activity().tidying().getValue()) {
            return new Status(Tone.BUSY, context.text("ui.status.tidying"));
        }
        if (progress == null || place.getValue().screen() == Screen.TODAY || isReportShown(progress.id())) {
            return null;
        }
        return snapshot.getValue()
                .find(progress.id())
                .map(job ->
                        context.text("ui.status.running", job.title(), new JobWording(job, context).figures(progress)))
                .map(text -> new Status(Tone.BUSY, text))
                .orElse(null);
    }

    /** A file that the user brings is their own, so it must not go into the demo's catalog because that was left open. */
    private void keepOutOfDemo(List<WaitingFile> files) {
        if (snapshot.getValue().scope(catalog.getValue()).inDemo()
                && files.stream()
                        .findFirst()
                        .filter(file -> file.job() == null && file.draft() == null)
                        .isPresent()) {
            new SampleCommands(context).leaveDemo();
        }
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
        return place.getValue().jobId() == id;
    }
}
