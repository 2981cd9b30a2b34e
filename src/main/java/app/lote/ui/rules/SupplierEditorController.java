package app.lote.ui.rules;

import app.lote.model.source.PriceSource;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The editor of one supplier, with all its rules and its lists. */
public final class SupplierEditorController {
    private final ScreenContext context;
    private final Supplier base;
    private final SupplierEditorViewModel model;

    @FXML
    private Label heading;

    @FXML
    private Button back;

    @FXML
    private TextField supplierName;

    @FXML
    private VBox rules;

    @FXML
    private VBox moreRules;

    @FXML
    private Label remarks;

    @FXML
    private ComboBox<Optional<PriceSource>> costSource;

    @FXML
    private CheckBox keepListCost;

    @FXML
    private ComboBox<Optional<Supplier.Destination>> publishTo;

    @FXML
    private ComboBox<ListForm> whichList;

    @FXML
    private VBox list;

    @FXML
    private Label error;

    @FXML
    private Label hint;

    @FXML
    private Button cancel;

    @FXML
    private Button tryRules;

    @FXML
    private Button save;

    /** It runs {@code close} once it is saved or left. */
    public SupplierEditorController(ScreenContext context, Supplier base, Runnable close) {
        this.context = context;
        this.base = base;
        this.model = new SupplierEditorViewModel(context, base, close);
    }

    @FXML
    void initialize() {
        SupplierForm form = model.form;
        BooleanProperty isNew = new SimpleBooleanProperty(form.isNew());
        heading.setText(form.isNew() ? context.text("supplierui.new") : base.name());
        supplierName.textProperty().bindBidirectional(form.name);
        Bind.shown(supplierName.getParent(), isNew);
        rules.getChildren().add(context.load(new MainRulesController(context, form, new SimpleObjectProperty<>())));
        moreRules.getChildren().add(context.load(new MoreRulesController(form)));
        Bind.line(remarks, form.remarks(context));
        bindCosts();
        bindShop();
        bindLists();
        Bind.line(error, model.error());
        Bind.shown(hint, error.visibleProperty().or(isNew).not());
        Bind.shown(tryRules, isNew.not());
        Bind.action(back, model::leave);
        Bind.action(cancel, model::leave);
        Bind.action(tryRules, model::tryRules);
        Bind.action(save, model::save);
        ObservableValue<Boolean> isOpen = save.sceneProperty().map(any -> true).orElse(false);
        context.queue().snapshot().when(isOpen).subscribe((before, now) -> model.closeIfTriedRulesAreSaved());
    }

    private void bindCosts() {

        Optional<PriceSource> own = model.source.get();
        keepListCost.selectedProperty().bindBidirectional(model.keepListCost);
        Bind.shown(keepListCost, model.source.map(Optional::isPresent));
        context.request(context.lote().sources()::usable, saved -> {
            Stream<Optional<PriceSource>> others = saved.stream()
                    .filter(other -> own.isEmpty() || !own.get().name().equals(other.name()))
                    .map(Optional::of);
            Bind.choice(
                    costSource,
                    Stream.concat(Stream.of(Optional.<PriceSource>empty(), own), others)
                            .distinct()
                            .toList(),
                    model.source,
                    any -> any.map(PriceSource::label).orElse(context.text("supplierui.costs.list")));
        });
    }

    private void bindShop() {
        context.request(context.lote().shops()::all, shops -> {
            Stream<Optional<Supplier.Destination>> own = shops.stream()
                    .filter(shop -> shop.catalog().name().equals(base.catalog().name()))
                    .map(shop -> Optional.of(new Supplier.Destination(shop.id(), shop.name())));
            Bind.choice(
                    publishTo,
                    Stream.concat(Stream.of(Optional.<Supplier.Destination>empty(), model.shop.get()), own)
                            .distinct()
                            .toList(),
                    model.shop,
                    shop -> shop.map(Supplier.Destination::name).orElse(context.text("supplierui.publish.none")));
        });
    }

    private void bindLists() {
        SupplierWording wording = new SupplierWording(base, context.texts());
        ObjectProperty<ListForm> shown = new SimpleObjectProperty<>(model.lists.stream()
                .filter(form -> form.list().equals(base.usualList()))
                .findFirst()
                .orElseThrow());
        Bind.choice(
                whichList,
                model.lists,
                shown,
                form -> base.lists().contains(form.list())
                        ? wording.nameOf(form.list())
                        : context.text("supplierui.list.add"));
        Bind.shown(whichList, new SimpleBooleanProperty(model.lists.size() > 1));
        Map<ListForm, Node> views = new HashMap<>();
        shown.subscribe(form -> list.getChildren()
                .setAll(views.computeIfAbsent(
                        form, any -> context.load(new ListFormController(context, form, wording)))));
    }
}
