package app.lote.ui.startup;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

public final class StartupController {
    private final StartupViewModel model;
    private final Runnable leave;

    @FXML
    private Label heading;

    @FXML
    private Label text;

    @FXML
    private ProgressBar progress;

    @FXML
    private HBox remedies;

    @FXML
    private Button quit;

    public StartupController(StartupViewModel model, Runnable leave) {
        this.model = model;
        this.leave = leave;
    }

    @FXML
    void initialize() {
        heading.textProperty().bind(model.step().map(StartupViewModel.Step::heading));
        text.textProperty().bind(model.step().map(StartupViewModel.Step::text));
        Bind.shown(quit, model.step().map(step -> !step.remedies().isEmpty()));
        Bind.action(quit, leave);
        progress.progressProperty().bind(model.migrated().orElse(0.0));
        Bind.shown(progress, model.migrated().map(any -> true));
        model.step().subscribe(step -> {
            List<Button> buttons =
                    step.remedies().stream().map(LabelledAction::button).toList();
            remedies.getChildren().setAll(buttons);
            buttons.stream().findFirst().ifPresent(first -> {
                first.getStyleClass().addAll(Styles.ACCENT, "first");
                first.requestFocus();
            });
        });
    }
}
