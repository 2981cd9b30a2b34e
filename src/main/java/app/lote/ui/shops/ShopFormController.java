package app.lote.ui.shops;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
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

    @FXML
    private Node fields;

    @FXML
    private Node ways;

    @FXML
    private RadioButton byBrowser;

    @FXML
    private RadioButton byKey;

    @FXML
    private Label stepsHeading;

    @FXML
    private Node waiting;

    @FXML
    private Button openPage;

    @FXML
    private Button copyAddress;

    ShopFormController(ScreenContext context, ShopFormViewModel model, Runnable close) {
        this.context = context;
        this.model = model;
        this.close = close;
    }

    @FXML
    void initialize() {
        Texts texts = context.texts();
        heading.setText(model.isNew() ? texts.get("shopui.add") : model.name.get());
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
        });

        bindWays();
        bindWaiting();
        Bind.action(test, model::test);
        Bind.action(save, model::save);
    }

    private void bindWays() {
        Texts texts = context.texts();
        ObservableValue<Boolean> browser = model.usesBrowser();
        Bind.shown(ways, model.kind.map(ShopKind::takesApproval));
        new ToggleGroup().getToggles().addAll(byBrowser, byKey);
        byBrowser.setSelected(true);
        model.prefersKey.bind(byKey.selectedProperty());
        List.of(key.getParent(), test).forEach(part -> Bind.shown(part, browser.map(approves -> !approves)));
        String saving = model.isNew() ? "shopui.form.connect" : "ui.save";
        save.textProperty().bind(browser.map(approves -> texts.get(approves ? "approval.connect" : saving)));
        stepsHeading
                .textProperty()
                .bind(browser.map(approves -> texts.get(approves ? "approval.steps.heading" : "shopui.form.steps")));
        browser.flatMap(approves ->
                        model.kind.map(chosen -> approves ? Message.of("approval.steps") : chosen.keySteps()))
                .subscribe(text -> steps.getChildren()
                        .setAll(texts.get(text)
                                .lines()
                                .map(step -> new Prose(step))
                                .toList()));
    }

    private void bindWaiting() {
        ApprovalViewModel approval = model.approval();
        ObservableValue<Boolean> waits = approval.isWaiting();
        Bind.shown(waiting, waits);
        ShopVerdict.bind(verdict, model.asking(), model.verdict(), context.texts());
        Bind.shown(verdict.getParent(), waits.map(any -> !any));
        List.of(fields, save).forEach(part -> part.disableProperty().bind(waits));
        Bind.action(openPage, approval::openPage);
        Bind.action(copyAddress, approval::copyAddress);
        Runnable leave = () -> UnsavedChanges.leave(context, model.isEdited(), () -> {
            approval.cancel();
            close.run();
        });
        Bind.action(back, leave);
        Bind.action(cancel, () -> {
            if (waiting.isVisible()) {
                approval.cancel();
            } else {
                leave.run();
            }
        });
    }
}
