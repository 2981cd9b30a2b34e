package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.shop.Shop;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.queue.Caller;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The editor of one supplier, with all its rules and its link. */
final class SupplierController {
    private static final List<Integer> USUAL_HOURS = List.of(0, 1, 3, 6, 12, 24, 168);

    private final ScreenContext context;
    private final Supplier base;
    private final SupplierForm form;
    private final Runnable close;
    private final AsyncAction saving;
    private final ObjectProperty<Optional<PriceSource>> source = new SimpleObjectProperty<>();

    /** 0 for only when asked. */
    private final ObjectProperty<Integer> hours = new SimpleObjectProperty<>();

    /** Empty for none. */
    private final StringProperty shop = new SimpleStringProperty();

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
    private ComboBox<Optional<PriceSource>> costSource;

    @FXML
    private CheckBox keepListCost;

    @FXML
    private TextField taxColumn;

    @FXML
    private PasswordField link;

    @FXML
    private CheckBox unlink;

    @FXML
    private ComboBox<Integer> every;

    @FXML
    private ComboBox<String> publishTo;

    @FXML
    private Label error;

    @FXML
    private Button cancel;

    @FXML
    private Button save;

    SupplierController(ScreenContext context, Supplier base, Runnable close) {
        this.context = context;
        this.base = base;
        this.form = new SupplierForm(base, context.texts());
        this.close = close;
        this.saving = context.asyncAction();
    }

    @FXML
    void initialize() {
        heading.setText(form.isNew() ? context.text("supplierui.new") : base.name());
        supplierName.textProperty().bindBidirectional(form.name);
        Bind.shown(supplierName.getParent(), new SimpleBooleanProperty(form.isNew()));
        rules.getChildren().add(context.load(new MainRulesController(form, new SimpleObjectProperty<>())));
        moreRules.getChildren().add(context.load(new MoreRulesController(form)));
        bindCosts();
        bindLink();
        Bind.line(error, saving.error());
        form.onChange(saving::clear);
        List<Object> untouched = costsAndLink();
        Runnable leave = () ->
                UnsavedChanges.leave(context, form.isEdited() || !costsAndLink().equals(untouched), close);
        Bind.action(back, leave);
        Bind.action(cancel, leave);
        Bind.action(save, this::save);
    }

    /** What this editor holds beside the form. */
    private List<Object> costsAndLink() {
        return List.of(
                source.get(), keepListCost.isSelected(), link.getText(), unlink.isSelected(), hours.get(), shop.get());
    }

    private void bindCosts() {
        taxColumn.textProperty().bindBidirectional(form.taxColumn);
        Optional<PriceSource> own = Optional.ofNullable(base.options().pricing().source());
        source.set(own);
        keepListCost.setSelected(base.options().pricing().keepSheetPrice());
        Bind.shown(keepListCost, source.map(Optional::isPresent));
        context.request(context.lote().sources()::usable, saved -> {
            Stream<Optional<PriceSource>> others = saved.stream()
                    .filter(other -> own.isEmpty() || !own.get().name().equals(other.name()))
                    .map(Optional::of);
            Bind.choice(
                    costSource,
                    Stream.concat(Stream.of(Optional.<PriceSource>empty(), own), others)
                            .distinct()
                            .toList(),
                    source,
                    any -> any.map(PriceSource::label).orElse(context.text("supplierui.costs.list")));
        });
    }

    private void bindLink() {
        Origin plan = base.usualList().origin();
        link.setPromptText(plan == null ? "https://…" : context.text("supplierui.link.saved", plan.host()));
        link.disableProperty().bind(unlink.selectedProperty());
        every.disableProperty().bind(unlink.selectedProperty());
        Bind.shown(unlink, new SimpleBooleanProperty(plan != null));
        hours.set(plan == null ? 0 : requireNonNullElse(plan.everyHours(), 0));
        Bind.choice(
                every,
                Stream.concat(USUAL_HOURS.stream(), Stream.of(hours.get()))
                        .distinct()
                        .sorted()
                        .toList(),
                hours,
                new SupplierWording(base, context.texts())::schedule);
        shop.set(
                base.defaults().publishTo() == null
                        ? ""
                        : base.defaults().publishTo().name());
        context.request(context.lote().shops()::all, shops -> {
            Stream<String> names = shops.stream()
                    .filter(any -> any.catalog().name().equals(base.catalog().name()))
                    .map(Shop::name);
            Bind.choice(
                    publishTo,
                    Stream.concat(Stream.of("", shop.get()), names).distinct().toList(),
                    shop,
                    name -> name.isEmpty() ? context.text("supplierui.publish.none") : name);
        });
    }

    private void save() {
        String typedLink = unlink.isSelected() ? "" : TypedValues.orNull(link.getText());
        SupplierList list = base.usualList();
        Integer interval = unlink.isSelected() || hours.get() == 0 ? null : hours.get();
        String shopName = shop.get();
        saving.submit(
                this::read,
                draft -> {
                    Supplier.Destination to = shopName.isEmpty()
                            ? null
                            : new Supplier.Destination(
                                    context.lote().shops().get(shopName).id(), shopName);
                    String tax = draft.defaults().taxColumn();
                    return context.lote()
                            .suppliers()
                            .editor()
                            .save(
                                    new SupplierEdit(
                                            draft.with(new Supplier.Defaults(draft.options(), tax, to)),
                                            new SupplierEdit.ListEdit(
                                                    list.number(), list.partial(), typedLink, interval),
                                            Objects.equals(tax, base.defaults().taxColumn())
                                                    ? null
                                                    : new SupplierEdit.Columns(
                                                            ReadOptions.AUTOMATIC, requireNonNullElse(tax, ""), null)),
                                    Caller.WINDOW);
                },
                saved -> {
                    close.run();
                    context.tell(Notice.success(
                            context.text("supplierui.saved", saved.supplier().name()), "", null));
                });
    }

    private Supplier read() {
        Supplier draft = form.read();
        Pricing before = base.options().pricing();
        PriceSource chosen = source.get().orElse(null);
        Pricing.Pace pace = Objects.equals(chosen, before.source()) ? before.pace() : Pricing.Pace.OF_SOURCE;
        Pricing pricing = chosen == null ? Pricing.SHEET : new Pricing(chosen, pace, keepListCost.isSelected(), false);
        return draft.with(draft.options().with(pricing));
    }
}
