package app.lote.ui.shell;

import app.lote.model.job.Progress;
import app.lote.text.Message;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.today.BacklogCard;
import app.lote.ui.today.SampleCommands;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The catalogs, the status line and the backlog that the foot bar shows. */
final class ShellViewModel {
    private final ScreenContext context;
    private final ObservableValue<QueueSnapshot> snapshot;
    private final ObservableValue<Place> place;
    private final ObservableValue<String> catalog;
    private final ObservableValue<List<BacklogCard>> backlogs;

    ShellViewModel(ScreenContext context) {
        this.context = context;
        snapshot = context.watch(context.queue().snapshot());
        place = context.watch(context.navigator().place());
        catalog = context.watch(context.navigator().catalog());
        backlogs = BacklogCard.watch(context);
        context.watch(context.navigator().waiting()).subscribe(this::keepOutOfDemo);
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
    ObservableValue<Verdict> status() {
        QueueMonitor queue = context.queue();
        return context.watch(Bindings.createObjectBinding(
                this::currentStatus, queue.trouble(), queue.tidying(), queue.progress(), place));
    }

    private @Nullable Verdict currentStatus() {
        Message trouble = context.queue().trouble().getValue();
        Progress progress = context.queue().progress().getValue();
        if (trouble != null) {
            return new Verdict(Tone.BAD, context.text("ui.status.trouble", trouble));
        }
        if (context.queue().tidying().getValue()) {
            return new Verdict(Tone.BUSY, context.text("ui.status.tidying"));
        }
        if (progress == null
                || place.getValue().screen() == Screen.TODAY
                || place.getValue().jobId() == progress.id()) {
            return null;
        }
        return snapshot.getValue()
                .find(progress.id())
                .map(job -> {
                    JobWording words = new JobWording(job, context);
                    String figures = words.figures(progress);
                    return context.text(
                            "ui.status.running", job.title(), figures.isEmpty() ? words.doing(progress) : figures);
                })
                .map(text -> new Verdict(Tone.BUSY, text))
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
}
