package app.lote.ui.products;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.SupplierRef;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

public final class ProductsController {
    private static final KeyCombination EXPORT_KEYS = KeyCombination.valueOf("Shortcut+E");
    private static final int TYPING_PAUSE_MILLIS = 200;

    private static final List<StateChoice> STATES = List.of(
            new StateChoice("supplierui.filter.any-state", Set.of()),
            new StateChoice("supplierui.filter.sold-out", Set.of(ProductFilter.State.SOLD_OUT)),
            new StateChoice("supplierui.filter.locked", Set.of(ProductFilter.State.LOCKED)),
            new StateChoice("supplierui.filter.held", Set.of(ProductFilter.State.HELD)),
            new StateChoice("supplierui.filter.below-cost", Set.of(ProductFilter.State.BELOW_COST)),
            new StateChoice(
                    "supplierui.filter.selling-below-cost",
                    Set.of(ProductFilter.State.BELOW_COST, ProductFilter.State.ON_SALE)),
            new StateChoice("supplierui.filter.no-supplier", Set.of(ProductFilter.State.NO_SUPPLIER)));

    private record StateChoice(String label, Set<ProductFilter.State> states) {}

    private final ScreenContext context;
    private final ProductsViewModel model;

    @FXML
    private HBox root;

    @FXML
    private VBox list;

    @FXML
    private TextField search;

    @FXML
    private ComboBox<Optional<String>> category;

    @FXML
    private ComboBox<Optional<SupplierRef>> supplier;

    @FXML
    private ComboBox<StateChoice> state;

    @FXML
    private Button picked;

    @FXML
    private MenuButton sort;

    @FXML
    private Button export;

    @FXML
    private TableView<Product> products;

    @FXML
    private Node empty;

    @FXML
    private Label emptyHeading;

    @FXML
    private Label emptyText;

    @FXML
    private Node emptyActions;

    @FXML
    private Button choose;

    @FXML
    private Button elsewhere;

    public ProductsController(ScreenContext context) {
        this.context = context;
        this.model = new ProductsViewModel(context);
    }

    @FXML
    void initialize() {
        PauseTransition typing = new PauseTransition(javafx.util.Duration.millis(TYPING_PAUSE_MILLIS));
        typing.setOnFinished(event -> model.search(search.getText()));
        search.textProperty().subscribe((before, now) -> typing.playFromStart());
        context.onWish(Wish.FilteredProducts.class, wish -> search.clear());
        bindFilters();
        new ProductColumns(context.texts(), model, products).bind(sort);
        list.getChildren()
                .add(context.load(new PagerController<>(context.texts(), model.pager(), products, Product::sku)));
        export.disableProperty().bind(Bindings.isEmpty(products.getItems()));
        Bind.action(export, model::export);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (EXPORT_KEYS.match(event)) {
                export.fire();
            }
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::leadToResults);
        bindDetail();
        bindEmptyState();
    }

    private void bindFilters() {
        ObservableValue<ProductFilter> filter = model.query().map(ProductQuery::filter);
        Bind.choice(
                category,
                model.categories(),
                filter.map(now -> Optional.ofNullable(now.category())),
                name -> model.filter(now -> now.withCategory(name.orElse(null))),
                name -> name.map(TextCell::oneLine).orElse(context.text("ui.products.all-categories")));
        Bind.choice(
                supplier,
                model.suppliers()
                        .map(all -> Stream.concat(
                                        Stream.of(Optional.<SupplierRef>empty()),
                                        all.stream().map(Optional::of))
                                .toList()),
                filter.map(now -> Optional.ofNullable(now.supplier())),
                chosen -> model.filter(now -> now.withSupplier(chosen.orElse(null))),
                chosen -> chosen.map(SupplierRef::name).orElse(context.text("supplierui.filter.all-suppliers")));
        Bind.shown(supplier, model.suppliers().map(all -> !all.isEmpty()));
        Bind.choice(
                state,
                new SimpleObjectProperty<>(STATES),
                filter.map(now -> STATES.stream()
                        .filter(choice -> choice.states().equals(now.states()))
                        .findFirst()
                        .orElse(null)),
                chosen -> model.filter(now -> now.withStates(chosen.states())),
                chosen -> context.text(chosen.label()));
        Bind.line(picked, filter.map(ProductFilter::skus).map(skus -> context.text("ui.products.picked", skus.size())));
        Bind.action(
                picked,
                () -> model.filter(now -> new ProductFilter(now.category(), now.supplier(), now.states(), null)));
    }

    private void leadToResults(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN && !products.getItems().isEmpty()) {
            event.consume();
            products.requestFocus();
            products.getSelectionModel().clearAndSelect(0);
            products.scrollTo(0);
        }
    }

    private void bindDetail() {
        TableView.TableViewSelectionModel<Product> selection = products.getSelectionModel();
        selection.setSelectionMode(SelectionMode.MULTIPLE);
        ObjectProperty<List<Product>> selected = new SimpleObjectProperty<>(List.of());
        // Later, because a reload empties the selection for a moment, which must not end an edit.
        selection
                .getSelectedItems()
                .subscribe(() -> Platform.runLater(() -> selected.set(List.copyOf(selection.getSelectedItems()))));
        model.query().map(ProductQuery::catalog).subscribe((before, now) -> selection.clearSelection());
        ProductViewModel product = new ProductViewModel(context, selected, model.sourcing());
        Parent detail = context.load(new ProductController(context, product, selection::clearSelection));
        Bind.shown(detail, selected.map(all -> !all.isEmpty()));
        // Another selection or search would end the edit, and lose what was typed.
        list.disableProperty().bind(product.form().map(any -> true).orElse(false));
        root.getChildren().add(detail);
    }

    private void bindEmptyState() {
        ObservableValue<String> state =
                model.isFiltered().map(filtered -> filtered ? "ui.products.no-match" : "ui.products.none");
        ObservableValue<String> other = model.otherCatalog();
        Bind.shown(empty, model.pager().loading().busy().not());
        emptyHeading.textProperty().bind(state.map(context::text));
        emptyText.textProperty().bind(state.map(code -> context.text(code + ".text")));
        Bind.shown(emptyActions, model.isFiltered().map(filtered -> !filtered));
        Bind.action(choose, new JobCommands(context)::chooseFiles);
        Bind.line(elsewhere, other.map(name -> context.text("ui.products.elsewhere", context.catalogName(name))));
        Bind.action(elsewhere, () -> context.navigator().catalog().set(other.getValue()));
    }
}
