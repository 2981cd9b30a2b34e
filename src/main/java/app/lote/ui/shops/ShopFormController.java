package app.lote.ui.shops;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

final class ShopFormController {
    private final ScreenContext context;
    private final ShopFormViewModel model;
    private final Runnable close;

    @FXML
    private Button back;

    @FXML
    private Label heading;

    @FXML
    private Node identity;

    @FXML
    private ComboBox<ShopKind> kind;

    @FXML
    private TextField shopName;

    @FXML
    private ComboBox<String> shopCatalog;

    @FXML
    private TextField address;

    @FXML
    private Label addressHint;

    @FXML
    private PasswordField key;

    @FXML
    private Label keyHint;

    @FXML
    private ComboBox<ShopFacts.Location> place;

    @FXML
    private CheckBox pull;

    @FXML
    private Label moving;

    @FXML
    private Label verdict;

    @FXML
    private VBox steps;

    @FXML
    private Button test;

    @FXML
    private Button cancel;

    @FXML
    private Button save;

    ShopFormController(ScreenContext context, ShopFormViewModel model, Runnable close) {
        this.context = context;
        this.model = model;
        this.close = close;
    }

    @FXML
    void initialize() {
        Texts texts = context.texts();
        heading.setText(model.isNew() ? texts.get("shopui.add") : model.name.get());
        save.setText(texts.get(model.isNew() ? "shopui.form.connect" : "ui.save"));
        Bind.shown(identity, new SimpleBooleanProperty(model.isNew()));
        Bind.shown(moving, model.isMoving());
        Bind.shown(pull, moving.visibleProperty().map(moves -> moves || model.isNew()));
        key.promptTextProperty()
                .bind(model.address.map(any -> model.keepsAddress() ? texts.get("shopui.form.key-kept") : ""));

        Bind.choice(kind, ShopFormViewModel.KINDS, model.kind, one -> texts.get(one.title()));
        Bind.choice(shopCatalog, model.catalogs(), model.catalog, context::catalogName);
        Bind.choice(place, model.locations(), model.location, model.location::set, ShopFacts.Location::name);
        Bind.shown(place.getParent(), model.locations().map(several -> !several.isEmpty()));
        shopName.textProperty().bindBidirectional(model.name);
        address.textProperty().bindBidirectional(model.address);
        key.textProperty().bindBidirectional(model.key);
        pull.selectedProperty().bindBidirectional(model.pulls);
        model.kind.subscribe(chosen -> {
            shopName.setPromptText(texts.get(chosen.title()));
            addressHint.setText(texts.get(chosen.addressHint()));
            keyHint.setText(texts.get(chosen.keyHint()));
            steps.getChildren()
                    .setAll(texts.get(chosen.keySteps())
                            .lines()
                            .map(step -> new Prose(step))
                            .toList());
        });

        ShopVerdict.bind(verdict, model.asking(), model.verdict(), texts);
        List.of(back, cancel)
                .forEach(button -> Bind.action(button, () -> UnsavedChanges.leave(context, model.isEdited(), close)));
        Bind.action(test, model::test);
        Bind.action(save, model::save);
    }
}
