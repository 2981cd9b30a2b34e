package app.lote.ui.settings;

import app.lote.model.settings.Settings;
import app.lote.service.Backups;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** How long imports are kept, and backups. */
final class DataViewModel {
    final StringProperty keepDays = new SimpleStringProperty();
    final SettingsForm form;

    private final ScreenContext desk;
    private final Backups backups;
    private final StringProperty automatic = new SimpleStringProperty("");
    private final StringProperty doing = new SimpleStringProperty("");

    DataViewModel(ScreenContext desk) {
        this.desk = desk;
        backups = desk.lote().backups();
        form = new SettingsForm(desk);
        form.follow(Settings::keepDays, days -> keepDays.set(days.toString()));
        form.watch(keepDays);
        desk.whenShown(() -> desk.request(
                backups::automatic,
                found -> automatic.set(found.map(backup -> desk.text("ui.backup.automatic", backup.madeAt()))
                        .orElse(desk.text("ui.backup.no-automatic")))));
    }

    ObservableValue<String> automatic() {
        return automatic;
    }

    /** Empty unless a backup is being written or restored. */
    StringExpression doing() {
        return doing;
    }

    void save() {
        form.save(() -> new TypedValues(keepDays.get(), "ui.data.keep-days").whole(), Settings::withKeepDays);
    }

    void backUp() {
        LocalDate today = LocalDate.ofInstant(desk.lote().clock().instant(), ZoneId.systemDefault());
        desk.desktop()
                .chooseTarget(desk.text("ui.backup.make"), "lote-" + today + ".zip")
                .ifPresent(file -> work(
                        "ui.backup.writing",
                        () -> {
                            backups.backUpTo(file);
                            return file;
                        },
                        written -> desk.tellSaved(desk.text("ui.backup.written"), written)));
    }

    void restore() {
        desk.desktop()
                .chooseFile(desk.text("ui.backup.choose"))
                .ifPresent(file -> desk.ask(desk.text("ui.backup.restore.heading", String.valueOf(file.getFileName())))
                        .saying(desk.text("ui.backup.restore.text"))
                        .orElse(desk.text("ui.cancel"))
                        .offerDrastic(
                                desk.text("ui.backup.restore.confirm"),
                                () -> work("ui.backup.restoring", () -> backups.restore(file), this::restored))
                        .show());
    }

    private void restored(Path replaced) {
        desk.session().restores().set(desk.session().restores().get() + 1);
        desk.ask(desk.text("ui.backup.restored"))
                .saying(desk.text("ui.backup.restored.text", replaced))
                .orElse(desk.text("ui.close"))
                .show();
    }

    private void work(String code, Supplier<Path> work, Consumer<Path> then) {
        doing.set(desk.text(code));
        desk.session()
                .background()
                .ask(
                        work,
                        path -> {
                            doing.set("");
                            then.accept(path);
                        },
                        failure -> {
                            doing.set("");
                            desk.explain(failure);
                        });
    }
}
