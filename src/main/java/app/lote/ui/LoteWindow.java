package app.lote.ui;

import app.lote.model.settings.WindowState;
import app.lote.support.Failure;
import app.lote.ui.background.SystemPresence;
import app.lote.ui.kit.navigation.Desktop;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The way into the window. */
public final class LoteWindow {
    // JavaFX makes the application itself, so nothing can be handed to its constructor.
    private static final CompletableFuture<Function<Launcher, MainWindow>> FACTORY = new CompletableFuture<>();
    private static final CompletableFuture<MainWindow> SHOWN = new CompletableFuture<>();

    private LoteWindow() {}

    /** Starts JavaFX and blocks until the user has quit. */
    public static void show(WindowHost host, boolean inBackground) {
        WindowState last = host.lote().preferences().window();
        FACTORY.complete(launcher -> {
            Stage stage = new Stage();
            MainWindow window = new MainWindow(
                    stage,
                    host,
                    last,
                    new Desktop(stage, url -> launcher.getHostServices().showDocument(url)));
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> window.report(error));
            SystemPresence presence = new SystemPresence(host.lote(), stage, () -> window.raise(List.of()));
            window.whenOpened(presence::start);
            window.closer().goesOnInTray(presence::hasTrayIcon);
            window.closer().whenQuit(() -> {
                presence.close();
                Platform.exit();
            });
            window.preloadScreens();
            if (inBackground) {
                window.startClosed();
            } else {
                window.show();
            }
            return window;
        });
        Platform.setImplicitExit(false);
        Application.launch(Launcher.class);
        try {
            host.lote().preferences().saveWindow(SHOWN.join().lastState());
        } catch (Failure e) {
            Logger.getLogger(LoteWindow.class.getName()).log(Level.WARNING, "The window's size is not kept", e);
        }
    }

    /** Brings the window to the front, once there is one, and opens the files. May be called from any thread. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void raise(List<Path> files) {
        SHOWN.thenAccept(window -> Platform.runLater(() -> window.raise(files)));
    }

    /** Public only because JavaFX demands it. */
    public static final class Launcher extends Application {
        @Override
        public void start(Stage unused) {
            SHOWN.complete(FACTORY.join().apply(this));
        }
    }
}
