package app.lote.ui.sources;

import app.lote.model.source.Preset;
import app.lote.text.Message;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

final class SourceController {
    private final ScreenContext context;
    private final SourceViewModel model;
    private final Runnable remove;
    private final Runnable close;

    @FXML
    private Label heading;

    @FXML
    private Button back;

    @FXML
    private VBox form;

    @FXML
    private Node identity;

    @FXML
    private ComboBox<Optional<Preset>> preset;

    @FXML
    private TextField name;

    @FXML
    private TextField shop;

    @FXML
    private Label shopHint;

    @FXML
    private TextField url;

    @FXML
    private PasswordField key;

    @FXML
    private Label keyHint;

    @FXML
    private CheckBox allowHttp;

    @FXML
    private TitledPane request;

    @FXML
    private Label error;

    @FXML
    private Button discard;

    @FXML
    private Button save;

    SourceController(ScreenContext context, SourceViewModel model, Runnable remove, Runnable close) {
        this.context = context;
        this.model = model;
        this.remove = remove;
        this.close = close;
    }

    @FXML
    void initialize() {
        heading.setText(model.isNew() ? context.text("sources.source.new") : model.name.get());
        Bind.shown(identity, new SimpleBooleanProperty(model.isNew()));
        Bind.choice(
                preset,
                model.presets(),
                model.preset,
                model.preset::set,
                known -> known.map(Preset::title).orElse(context.text("sources.source.other")));
        name.textProperty().bindBidirectional(model.name);
        shop.textProperty().bindBidirectional(model.shop);
        url.textProperty().bindBidirectional(model.request.url);
        key.textProperty().bindBidirectional(model.key);
        key.promptTextProperty().bind(model.hasKey().map(has -> has ? context.text("sources.source.key.saved") : ""));
        allowHttp.selectedProperty().bindBidirectional(model.request.allowHttp);
        Bind.shown(allowHttp.getParent(), model.mayAllowHttp());
        bindPreset(model.preset.map(known -> known.orElse(null)));
        request.setContent(context.load(new RequestController(model.request)));
        form.getChildren().add(context.load(new ProbeController(new ProbeViewModel(context, model::draft))));
        Bind.line(error, model.saving().error());
        discard.setText(context.text(model.isNew() ? "ui.cancel" : "sources.source.remove"));
        Runnable goBack = () -> UnsavedChanges.leave(context, model.isEdited(), close);
        Bind.action(discard, model.isNew() ? goBack : remove);
        Bind.action(back, goBack);
        Bind.action(save, model::save);
    }

    private void bindPreset(ObservableValue<Preset> known) {
        name.promptTextProperty().bind(known.map(Preset::title));
        Bind.shown(shop.getParent(), known.map(Preset::needsAddress));
        Bind.shown(key.getParent(), known.map(Preset::needsSecret).orElse(true));
        Bind.shown(url.getParent(), model.preset.map(Optional::isEmpty));
        Bind.shown(request, model.preset.map(Optional::isEmpty));
        shopHint.textProperty().bind(known.map(Preset::addressHint).map(context.texts()::get));
        keyHint.textProperty()
                .bind(known.map(Preset::keyHint)
                        .orElse(Message.of("sources.source.key.hint"))
                        .map(context.texts()::get));
    }
}
