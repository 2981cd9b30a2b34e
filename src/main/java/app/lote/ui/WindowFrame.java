package app.lote.ui;

import static java.util.Objects.requireNonNull;

import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.support.OperatingSystem;
import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window's outside: its size, its icon and its theme. */
final class WindowFrame {
    private static final double LEAST_WIDTH = 940;
    private static final double LEAST_HEIGHT = 620;

    private final Stage stage;
    private final PauseTransition settling = new PauseTransition(javafx.util.Duration.seconds(1));
    private boolean away;
    private double width;
    private double height;

    WindowFrame(Stage stage, Parent root, WindowState last) {
        this.stage = stage;
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        width = Math.min(Math.max(last.width(), LEAST_WIDTH), room.getWidth());
        height = Math.min(Math.max(last.height(), LEAST_HEIGHT), room.getHeight());
        Scene scene = new Scene(root);
        scene.getStylesheets().add(resource("lote.css"));
        scene.addPostLayoutPulseListener(this::noteSize);
        stage.setScene(scene);
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, width));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
        });
        stage.focusedProperty().subscribe((before, focused) -> settling.play());
        stage.setTitle("Lote");
        stage.getIcons().add(new Image(resource("icon.png")));
        stage.setMaximized(last.maximized());
    }

    void applyTheme(Settings.Theme theme) {
        // The binary form of a theme loads several times faster than its text.
        Application.setUserAgentStylesheet(
                (theme == Settings.Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
    }

    /**
     * Takes the window off the screen while Lote goes on. On macOS it is only minimized: opening a running program there
     * starts no second process to call it back, but does restore a minimized window.
     */
    void putAway() {
        away = true;
        if (OperatingSystem.current() == OperatingSystem.MAC) {
            stage.setIconified(true);
            openAtSize();
        } else {
            stage.hide();
        }
    }

    boolean isAway() {
        return away && (!stage.isShowing() || stage.isIconified());
    }

    void raise() {
        away = false;
        openAtSize();
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
    }

    WindowState state(String catalog) {
        return new WindowState(width, height, stage.isMaximized(), catalog);
    }

    /**
     * Under GTK, JavaFX 21 may shrink a new stage to its minimum size (JDK-8316423). So the wanted size is the minimum
     * until the window has settled.
     */
    private void openAtSize() {
        if (stage.isShowing()) {
            return;
        }
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        settling.stop();
        stage.show();
    }

    /** A maximized window keeps the size that it would go back to. */
    private void noteSize() {
        if (stage.isShowing() && !stage.isMaximized()) {
            width = stage.getWidth();
            height = stage.getHeight();
        }
    }

    private static String resource(String name) {
        return requireNonNull(WindowFrame.class.getResource(name)).toExternalForm();
    }
}
