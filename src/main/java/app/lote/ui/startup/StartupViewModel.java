package app.lote.ui.startup;

import app.lote.model.settings.Settings;
import app.lote.service.Backups;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.BackgroundWork;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.settings.RestoreDialogs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Takes the data folder, checks the settings and opens the database, or says what stands in the way. */
public final class StartupViewModel {
    private final ScreenContext context;
    private final BackgroundWork background;
    private final BooleanSupplier acquire;
    private final Runnable takeOver;
    private final Consumer<QueueMonitor.Opened> opened;
    private final ObjectProperty<Step> step = new SimpleObjectProperty<>();

    private final ObjectProperty<Double> migrated = new SimpleObjectProperty<>();

    /** With no remedies, Lote is at work. */
    record Step(String heading, String text, List<LabelledAction> remedies) {}

    public StartupViewModel(
            ScreenContext context, BooleanSupplier acquire, Runnable takeOver, Consumer<QueueMonitor.Opened> opened) {
        this.context = context;
        this.background = context.session().background();
        this.acquire = acquire;
        this.takeOver = takeOver;
        this.opened = opened;
    }

    public void start() {
        work("ui.startup.opening");
        background.ask(
                acquire::getAsBoolean,
                owned -> {
                    if (owned) {
                        open();
                    } else {
                        offerTakeOver();
                    }
                },
                this::explain);
    }

    ObservableValue<Step> step() {
        return step;
    }

    /** The fraction that is done; null unless data of an earlier version is being upgraded. */
    ObservableValue<Double> migrated() {
        return migrated;
    }

    private void showMigration(int percent) {
        migrated.set(percent / 100.0);
        step.set(new Step(
                context.text("startup.migrating"), context.text("startup.migrating.text", percent), List.of()));
    }

    private void open() {
        background.ask(
                context.lote().preferences()::trouble,
                trouble -> trouble.ifPresentOrElse(
                        this::offerSettings,
                        () -> background.ask(() -> context.queue().open(this::showMigration), opened, this::explain)),
                this::explain);
    }

    private void offerSettings(Failure mistake) {
        Consumer<Optional<Settings>> offer = lastGood -> {
            LabelledAction again = new LabelledAction(context.text("ui.action.try-again"), this::start);
            List<LabelledAction> remedies = lastGood.map(
                            good -> List.of(replacing("startup.settings.use-last-good", good), again))
                    .orElseGet(() -> List.of(again, replacing("startup.settings.use-defaults", Settings.DEFAULT)));
            step.set(new Step(
                    context.text("startup.settings.heading"), context.texts().get(mistake.message()), remedies));
        };
        background.ask(context.lote().preferences()::lastGood, offer, this::explain);
    }

    private LabelledAction replacing(String label, Settings replacement) {
        return new LabelledAction(
                context.text(label),
                () -> openAfter(
                        "ui.startup.opening", () -> context.lote().preferences().replaceFile(replacement)));
    }

    private void offerTakeOver() {
        LabelledAction take = new LabelledAction(
                context.text("ui.startup.take-over"), () -> openAfter("ui.startup.taking-over", takeOver));
        step.set(new Step(context.text("ui.startup.taken"), context.text("ui.startup.taken.text"), List.of(take)));
    }

    private void explain(Failure failure) {
        migrated.set(null);
        if (failure.reason() == Reason.DAMAGED) {
            offerRestore(failure);
            return;
        }
        step.set(new Step(
                context.text("ui.startup.refused"),
                context.texts().get(failure.message()),
                List.of(
                        new LabelledAction(context.text("ui.action.try-again"), this::start),
                        new LabelledAction(context.text("ui.open-log"), context::openLog))));
    }

    private void offerRestore(Failure damage) {
        Consumer<Optional<Backups.Automatic>> offer = automatic -> {
            List<LabelledAction> remedies = new ArrayList<>();
            automatic.ifPresent(backup ->
                    remedies.add(new LabelledAction(context.text("ui.startup.restore"), () -> restore(backup.file()))));
            remedies.add(new LabelledAction(
                    context.text("ui.startup.choose-backup"),
                    () -> context.desktop()
                            .chooseFile(context.text("ui.backup.choose"))
                            .ifPresent(this::restore)));
            String text = context.text("ui.startup.damaged.text", damage.message());
            step.set(new Step(context.text("ui.startup.refused"), text, remedies));
        };
        background.ask(context.lote().backups()::automatic, offer, failure -> offer.accept(Optional.empty()));
    }

    private void restore(Path backup) {
        openAfter("ui.backup.restoring", () -> {
            RestoreDialogs.Restored restored =
                    RestoreDialogs.Restored.from(context.lote().backups(), backup);
            if (!restored.hostsWithoutKeys().isEmpty()) {
                background.reply(() -> new RestoreDialogs(context).tell(restored));
            }
        });
    }

    private void openAfter(String doing, Runnable remedy) {
        Step before = step.get();
        work(doing);
        background.run(remedy, this::open, failure -> {
            step.set(before);
            context.explain(failure);
        });
    }

    private void work(String doing) {
        step.set(new Step("Lote", context.text(doing), List.of()));
    }
}
