package app.lote.ui.settings;

import app.lote.ui.kit.navigation.ScreenContext;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.layout.VBox;

public final class SettingsController {
    private final ScreenContext desk;

    @FXML
    private VBox panels;

    public SettingsController(ScreenContext desk) {
        this.desk = desk;
    }

    @FXML
    void initialize() {
        Stream.of(
                        new UndeliveredController(desk),
                        new AppearanceController(desk),
                        new AutomationController(desk),
                        new CallbacksController(desk),
                        new DataController(desk))
                .map(desk::load)
                .forEach(panels.getChildren()::add);
    }
}
