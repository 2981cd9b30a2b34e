package app.lote.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The way into the window. */
public final class LoteWindow {
    private static final CompletableFuture<Stage> SHOWN = new CompletableFuture<>();

    private LoteWindow() {}

    /** Starts JavaFX and blocks until the window has closed. */
    public static void show(WindowHost host) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setTitle("Lote");
            stage.setScene(new Scene(new StackPane(), 1024, 700));
            stage.setOnHidden(event -> closed.complete(true));
            stage.show();
            SHOWN.complete(stage);
        });
        closed.join();
    }

    /** Brings the window to the front, once there is one. May be called from any thread. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void raise(List<Path> files) {
        SHOWN.thenAcceptAsync(Stage::toFront, Platform::runLater);
    }
}
