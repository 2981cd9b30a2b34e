package app.lote.ui.settings;

import app.lote.ui.kit.navigation.ScreenContext;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

public final class SettingsController {
    private final ScreenContext context;

    @FXML
    private ScrollPane root;

    @FXML
    private VBox panels;

    public SettingsController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        Stream.of(
                        new UndeliveredController(context),
                        new AppearanceController(context),
                        new BackgroundController(context),
                        new AutomationController(context),
                        new CallbacksController(context),
                        new DataController(context))
                .map(context::load)
                .forEach(panels.getChildren()::add);
        // Focus starts at the top of the page, where the undelivered results are that Activity links to.
        context.whenShown(() -> root.setVvalue(0));
    }
}
