package app.lote.ui.shell;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.text.Message;
import app.lote.ui.imports.ImportWording;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The catalogs, the status line, and the news of imports that end. */
final class ShellViewModel {
    private final ScreenContext desk;
    private final ObservableValue<QueueSnapshot> snapshot;
    private final ObservableValue<Place> place;
    private final ObservableValue<String> catalog;

    /** A line at the foot of the window. */
    record Status(Tone tone, String text) {}

    ShellViewModel(ScreenContext desk) {
        this.desk = desk;
        snapshot = desk.watch(desk.activity().snapshot());
        place = desk.watch(desk.navigator().place());
        catalog = desk.watch(desk.navigator().catalog());
        // A restored backup brings imports that ended long ago.
        Instant opened = desk.lote().clock().instant();
        snapshot.subscribe((before, now) -> now.endedSince(before).stream()
                .filter(job ->
                        !requireNonNullElse(job.schedule().stopped(), opened).isBefore(opened))
                .forEach(this::announce));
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

    void createCatalog(String name) {
        desk.request(() -> desk.lote().catalog().create(name), stored -> {
            desk.navigator().catalog().set(stored);
            desk.activity().refresh();
        });
    }

    /** Null when there is nothing to say. */
    ObservableValue<Status> status() {
        QueueMonitor activity = desk.activity();
        return desk.watch(Bindings.createObjectBinding(
                this::currentStatus, activity.trouble(), activity.tidying(), activity.progress(), place));
    }

    private @Nullable Status currentStatus() {
        Message trouble = desk.activity().trouble().getValue();
        Progress progress = desk.activity().progress().getValue();
        if (trouble != null) {
            return new Status(Tone.BAD, desk.text("ui.status.trouble", trouble));
        }
        if (desk.activity().tidying().getValue()) {
            return new Status(Tone.BUSY, desk.text("ui.status.tidying"));
        }
        if (progress == null || place.getValue().screen() == Screen.IMPORTS || isReportShown(progress.id())) {
            return null;
        }
        return snapshot.getValue()
                .find(progress.id())
                .map(job -> desk.text("ui.status.running", job.file().name(), progress.figures(desk.texts())))
                .map(text -> new Status(Tone.BUSY, text))
                .orElse(null);
    }

    private void announce(JobStatus job) {
        if (!isReportShown(job.id())) {
            ImportWording wording = new ImportWording(job, desk.texts());
            LabelledAction details = new LabelledAction(
                    desk.text("ui.action.details"), () -> desk.navigator().showReport(job.id()));
            desk.tell(new Notice(wording.tone(), wording.headline(), wording.outcome(), details, false));
        }
    }

    private boolean isReportShown(long id) {
        return place.getValue().equals(Place.reportOf(id));
    }
}
