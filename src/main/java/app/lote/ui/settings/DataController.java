package app.lote.ui.settings;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

final class DataController {
    private final ScreenContext context;
    private final DataViewModel model;

    @FXML
    private TextField keepDays;

    @FXML
    private Button saveKeepDays;

    @FXML
    private Label note;

    @FXML
    private Label error;

    @FXML
    private Button backUp;

    @FXML
    private Button restore;

    @FXML
    private Button check;

    @FXML
    private Label doing;

    @FXML
    private Label automatic;

    @FXML
    private Label dataFolder;

    @FXML
    private Button log;

    DataController(ScreenContext context) {
        this.context = context;
        this.model = new DataViewModel(context);
    }

    @FXML
    void initialize() {
        keepDays.textProperty().bindBidirectional(model.keepDays);
        keepDays.setOnAction(event -> model.save());
        Bind.action(saveKeepDays, model::save);
        model.form.bind(saveKeepDays, note, error);
        Bind.action(backUp, model::backUp);
        Bind.action(restore, model::restore);
        Bind.action(check, model::check);
        List.of(backUp, restore, check)
                .forEach(button -> button.disableProperty().bind(model.doing().isNotEmpty()));
        Bind.line(doing, model.doing());
        automatic.textProperty().bind(model.automatic());
        dataFolder.setText(context.text(
                "ui.data.folder", context.lote().dataFolder(), context.lote().logFolder()));
        Bind.action(log, context::openLog);
    }
}
