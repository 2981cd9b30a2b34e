package app.lote.ui.settings;

import app.lote.model.settings.Settings;
import app.lote.service.Backups;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;

/** How long imports are kept, backups, and the check of the data. */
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
        form.watch("data", keepDays);
        context.whenShown(() -> context.request(
                backups::automatic,
                found -> automatic.set(found.map(backup -> context.text("ui.backup.automatic", backup.madeAt()))
                        .orElse(context.text("ui.backup.no-automatic")))));
    }

    ObservableValue<String> automatic() {
        return automatic;
    }

    /** Empty unless a backup is being written, or the data checked. */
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
                        written -> context.tellSaved(context.text("ui.backup.written"), written),
                        context::explain));
    }

    void restore() {
        new RestoreDialogs(context).choose();
    }

    void check() {
        work("ui.check.running", backups::check, this::showFindings, failure -> {
            if (failure.reason() == Reason.DAMAGED) {
                new RestoreDialogs(context).offerAfter(failure.message());
            } else {
                context.explain(failure);
            }
        });
    }

    private void showFindings(Backups.Check check) {
        Question findings = context.ask(context.text(check.faults().isEmpty() ? "ui.check.sound" : "ui.check.faults"));
        VBox lines = new VBox(10);
        check.faults()
                .forEach(fault ->
                        lines.getChildren().add(new Prose(context.texts().get(fault), "error")));
        check.findings()
                .forEach(finding ->
                        lines.getChildren().add(new Prose(context.texts().get(finding))));
        findings.withScrolling(lines).orElse(context.text("ui.close")).show();
    }

    private <T> void work(String code, Supplier<T> work, Consumer<T> then, Consumer<Failure> refused) {
        doing.set(context.text(code));
        context.session()
                .background()
                .ask(
                        work,
                        result -> {
                            doing.set("");
                            then.accept(result);
                        },
                        failure -> {
                            doing.set("");
                            refused.accept(failure);
                        });
    }
}
