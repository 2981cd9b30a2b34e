package app.lote.ui.settings;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;

final class CallbacksController {
    private final ScreenContext context;
    private final CallbacksViewModel model;

    @FXML
    private TextField onSuccess;

    @FXML
    private TextField onFailure;

    @FXML
    private PasswordField secret;

    @FXML
    private Button removeSecret;

    @FXML
    private Button saveCallbacks;

    @FXML
    private Label unsaved;

    @FXML
    private Label note;

    @FXML
    private Label error;

    CallbacksController(ScreenContext context) {
        this.context = context;
        this.model = new CallbacksViewModel(context);
    }

    @FXML
    void initialize() {
        onSuccess.textProperty().bindBidirectional(model.onSuccess);
        onFailure.textProperty().bindBidirectional(model.onFailure);
        secret.textProperty().bindBidirectional(model.secret);
        secret.promptTextProperty()
                .bind(model.hasSecret().map(has -> context.text(has ? "sources.source.key.saved" : "ui.optional")));
        Bind.shown(removeSecret, model.hasSecret());
        Bind.action(removeSecret, model::removeSecret);
        Bind.action(saveCallbacks, model::save);
        List.of(onSuccess, onFailure, secret).forEach(field -> field.setOnAction(event -> model.save()));
        model.form.bind(saveCallbacks, note, error, unsaved);
    }
}
