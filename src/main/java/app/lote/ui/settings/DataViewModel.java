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

    private final ScreenContext context;
    private final Backups backups;
    private final StringProperty automatic = new SimpleStringProperty("");
    private final StringProperty doing = new SimpleStringProperty("");

    DataViewModel(ScreenContext context) {
        this.context = context;
        backups = context.lote().backups();
        form = new SettingsForm(context);
        form.follow(Settings::keepDays, days -> keepDays.set(days.toString()));
        form.watch(keepDays);
        context.whenShown(() -> context.request(
                backups::automatic,
                found -> automatic.set(found.map(backup -> context.text("ui.backup.automatic", backup.madeAt()))
                        .orElse(context.text("ui.backup.no-automatic")))));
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
        LocalDate today = LocalDate.ofInstant(context.lote().clock().instant(), ZoneId.systemDefault());
        context.desktop()
                .chooseTarget(context.text("ui.backup.make"), "lote-" + today + ".zip")
                .ifPresent(file -> work(
                        "ui.backup.writing",
                        () -> {
                            backups.backUpTo(file);
                            return file;
                        },
                        written -> context.tellSaved(context.text("ui.backup.written"), written)));
    }

    void restore() {
        context.desktop()
                .chooseFile(context.text("ui.backup.choose"))
                .ifPresent(file -> context.ask(
                                context.text("ui.backup.restore.heading", String.valueOf(file.getFileName())))
                        .saying(context.text("ui.backup.restore.text"))
                        .orElse(context.text("ui.cancel"))
                        .offerDrastic(
                                context.text("ui.backup.restore.confirm"),
                                () -> work("ui.backup.restoring", () -> backups.restore(file), this::restored))
                        .show());
    }

    private void restored(Path replaced) {
        context.session().restores().set(context.session().restores().get() + 1);
        context.ask(context.text("ui.backup.restored"))
                .saying(context.text("ui.backup.restored.text", replaced))
                .orElse(context.text("ui.close"))
                .show();
    }

    private void work(String code, Supplier<Path> work, Consumer<Path> then) {
        doing.set(context.text(code));
        context.session()
                .background()
                .ask(
                        work,
                        path -> {
                            doing.set("");
                            then.accept(path);
                        },
                        failure -> {
                            doing.set("");
                            context.explain(failure);
                        });
    }
}
