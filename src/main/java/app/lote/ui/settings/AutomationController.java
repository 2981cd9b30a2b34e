package app.lote.ui.settings;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

final class AutomationController {
    private final ScreenContext context;
    private final AutomationViewModel model;

    @FXML
    private CheckBox resumes;

    @FXML
    private TextField folder;

    @FXML
    private Button browse;

    @FXML
    private CheckBox api;

    @FXML
    private TextField port;

    @FXML
    private Button copyToken;

    @FXML
    private ComboBox<String> intakeCatalog;

    @FXML
    private ComboBox<String> intakeSource;

    @FXML
    private TextField intakeMaxChange;

    @FXML
    private Button saveAutomation;

    @FXML
    private Label unsaved;

    @FXML
    private Label note;

    @FXML
    private Label error;

    AutomationController(ScreenContext context) {
        this.context = context;
        this.model = new AutomationViewModel(context);
    }

    @FXML
    void initialize() {
        resumes.selectedProperty().bindBidirectional(model.resumes);
        folder.textProperty().bindBidirectional(model.folder);
        api.selectedProperty().bindBidirectional(model.api);
        port.textProperty().bindBidirectional(model.port);
        intakeMaxChange.textProperty().bindBidirectional(model.maxChange);
        Bind.shown(port.getParent(), model.api);
        Bind.choice(intakeCatalog, model.catalogs(), model.catalog, model.catalog::set, context::catalogName);
        Bind.choice(
                intakeSource,
                model.sources(),
                model.source,
                model.source::set,
                name -> name.isEmpty() ? context.text("ui.options.the-sheet") : name);
        Bind.action(browse, model::chooseFolder);
        Bind.action(copyToken, model::copyToken);
        Bind.action(saveAutomation, model::save);
        List.of(folder, port, intakeMaxChange).forEach(field -> field.setOnAction(event -> model.save()));
        model.form.bind(saveAutomation, note, error, unsaved);
    }
}
