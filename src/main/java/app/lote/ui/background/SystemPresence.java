package app.lote.ui.background;

import app.lote.model.settings.Settings;
import app.lote.service.Lote;
import app.lote.service.desktop.AlertWatcher;
import app.lote.service.desktop.NotifyCommand;
import app.lote.support.OperatingSystem;
import app.lote.support.Threads;
import app.lote.text.Texts;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** What shows of Lote outside its window: the tray icon and the notifications, both in step with the settings. */
public final class SystemPresence {
    private final Lote lote;
    private final Tray tray;
    private final AlertWatcher alerts;
    private final Executor trayThread = Executors.newSingleThreadExecutor(Threads.named("tray"));
    private volatile boolean inFront;
    private @Nullable Locale trayLanguage;

    /** {@code raise} brings the window back, and is run on the FX thread. */
    public SystemPresence(Lote lote, Stage stage, Runnable raise) {
        this.lote = lote;
        this.tray = new Tray(
                () -> Platform.runLater(raise), () -> Platform.runLater(() -> stage.fireEvent(new QuitRequest())));
        this.alerts = new AlertWatcher(lote, () -> inFront, this::tell);
        Runnable note = () -> inFront = stage.isShowing() && stage.isFocused() && !stage.isIconified();
        stage.showingProperty().subscribe(shown -> note.run());
        stage.focusedProperty().subscribe(focused -> note.run());
        stage.iconifiedProperty().subscribe(iconified -> note.run());
    }

    /** Once the data is open. */
    public void start() {
        lote.preferences().follow(settings -> trayThread.execute(() -> follow(settings)));
        trayThread.execute(() -> {
            follow(lote.preferences().get());
            alerts.start();
        });
    }

    public boolean hasTrayIcon() {
        return tray.isShown();
    }

    /** The icon goes with the process. */
    public void close() {
        alerts.close();
    }

    private boolean tell(String title, String text) {
        return NotifyCommand.show(title, text) || tray.tell(title, text);
    }

    private void follow(Settings settings) {
        Settings.Background background = settings.background();
        boolean wanted = switch (OperatingSystem.current()) {
            case LINUX -> background.keepsRunning();
            case WINDOWS -> background.keepsRunning() || background.notifies(); // which come from the icon
            case MAC -> false; // the Dock does this job
        };
        Locale language = settings.language().locale(Locale.getDefault());
        if (!wanted) {
            tray.hide();
        } else if (!tray.isShown() || !language.equals(trayLanguage)) {
            tray.show(Texts.forWindow(language));
            trayLanguage = language;
        }
    }
}
