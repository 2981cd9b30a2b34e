package app.lote.ui.settings;

import app.lote.model.settings.Settings;
import app.lote.service.settings.Preferences;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;

/** The language and the theme. Each takes effect as it is chosen, since the window follows the settings. */
final class AppearanceController {
    private final ScreenContext context;
    private final ObjectProperty<Settings> shown = new SimpleObjectProperty<>();
    private final AsyncAction saving;

    @FXML
    private ComboBox<Settings.Language> language;

    @FXML
    private ComboBox<Settings.Theme> theme;

    @FXML
    private Label error;

    AppearanceController(ScreenContext context) {
        this.context = context;
        this.saving = context.asyncAction();
    }

    @FXML
    void initialize() {
        context.whenShown(() -> shown.set(context.lote().preferences().get()));
        Bind.choice(
                language,
                new SimpleObjectProperty<>(List.of(Settings.Language.values())),
                shown.map(Settings::language),
                chosen -> save(shown.get().with(chosen)),
                choice -> context.text("ui.language." + choice.key()));
        Bind.choice(
                theme,
                new SimpleObjectProperty<>(List.of(Settings.Theme.values())),
                shown.map(Settings::theme),
                chosen -> save(shown.get().with(chosen)),
                choice -> context.text("ui.theme." + choice.key()));
        Bind.line(error, saving.error());
    }

    private void save(Settings look) {
        Preferences preferences = context.lote().preferences();
        shown.set(look);
        saving.latest(
                () -> {
                    preferences.save(preferences.get().with(look.language()).with(look.theme()));
                    return preferences.get();
                },
                shown::set);
    }
}
