package app.lote.ui.settings;

import app.lote.model.settings.Settings;
import app.lote.service.desktop.Autostart;
import app.lote.service.settings.Preferences;
import app.lote.ui.background.QuitRequest;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;

/** Starting with the computer, going on with the window closed, and notifications. Each takes effect as it is ticked. */
final class BackgroundController {
    private final ScreenContext context;
    private final Preferences preferences;
    private final Autostart atLogin;
    private final AsyncAction saving;

    @FXML
    private CheckBox autostart;

    @FXML
    private CheckBox keepsRunning;

    @FXML
    private CheckBox notifies;

    @FXML
    private Button quit;

    @FXML
    private Label error;

    BackgroundController(ScreenContext context) {
        this.context = context;
        this.preferences = context.lote().preferences();
        this.atLogin = Autostart.of(context.lote().dataFolder(), System.getenv());
        this.saving = context.asyncAction();
    }

    @FXML
    void initialize() {
        context.whenShown(this::showStored);
        // Also after a failed save, so that no box stays ticked for a setting that was refused.
        saving.busy().subscribe((before, busy) -> {
            if (!busy) {
                showStored();
            }
        });
        Bind.action(autostart, this::switchAutostart);
        Bind.action(keepsRunning, () -> save(() -> {}));
        Bind.action(notifies, () -> save(() -> {}));
        Bind.action(quit, () -> context.desktop().window().fireEvent(new QuitRequest()));
        Bind.line(error, saving.error());
    }

    private void switchAutostart() {
        boolean on = autostart.isSelected();
        // Autostart switches this on too: its user does not expect closing the window to end Lote.
        keepsRunning.setSelected(on || keepsRunning.isSelected());
        save(() -> atLogin.set(on));
    }

    private void save(Runnable first) {
        Settings.Background ticked = new Settings.Background(keepsRunning.isSelected(), notifies.isSelected());
        saving.latest(
                () -> {
                    first.run();
                    preferences.save(preferences.get().with(ticked));
                    return ticked;
                },
                saved -> {});
    }

    private void showStored() {
        Settings.Background stored = preferences.get().background();
        keepsRunning.setSelected(stored.keepsRunning());
        notifies.setSelected(stored.notifies());
        context.request(atLogin::isOn, autostart::setSelected);
    }
}
