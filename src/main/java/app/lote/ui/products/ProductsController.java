package app.lote.ui.products;

import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.job.spec.BulkEdit;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.List;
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
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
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
    private static final int TYPING_PAUSE_MILLIS = 120;
    private static final int ROOM_FOR_PROMPT = 440;

    private final ScreenContext context;
    private final ProductsViewModel model;

    @FXML
    private HBox root;

    @FXML
    private VBox list;

    @FXML
    private TextField search;

    @FXML
    private Node margins;

    @FXML
    private HBox bars;

    @FXML
    private MenuButton changeAll;

    @FXML
    private MenuButton sort;

    @FXML
    private Button export;

    @FXML
    private TableView<CostedProduct> products;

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
        search.promptTextProperty()
                .bind(search.widthProperty()
                        .map(width -> context.text(
                                width.intValue() < ROOM_FOR_PROMPT ? "product.search.short" : "product.search")));
        // Under the histogram, whose bars must not move away from the mouse when a filter takes a second line.
        list.getChildren()
                .add(
                        list.getChildren().indexOf(products),
                        context.load(new FiltersController(context, model, this::clearAll)));
        Bind.shown(margins, model.hasCosts());
        new MarginHistogram(context.texts(), model).fill(bars);
        BulkDialogs bulk = new BulkDialogs(context, model.categories());
        bindChangeAll(bulk);
        new ProductColumns(context.texts(), model, products).bind(sort);
        list.getChildren()
                .add(context.load(new PagerController<>(context.texts(), model.pager(), products, CostedProduct::sku)));
        export.disableProperty().bind(Bindings.isEmpty(products.getItems()));
        Bind.action(export, model::export);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (EXPORT_KEYS.match(event)) {
                export.fire();
            }
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::leadToResults);
        bindDetail(bulk);
        bindEmptyState();
    }

    private void clearAll() {
        search.clear();
        search.requestFocus();
        model.clear();
    }

    private void bindChangeAll(BulkDialogs bulk) {
        ObservableValue<Integer> found = model.summary().map(ProductSummary::count);
        changeAll
                .textProperty()
                .bind(found.map(count -> context.text("product.bulk.all.count", count))
                        .orElse(context.text("product.bulk.all")));
        changeAll.disableProperty().bind(found.map(count -> count == 0).orElse(true));
        for (BulkEdit.Action action : BulkEdit.Action.values()) {
            MenuItem item = new MenuItem(context.text("product.bulk." + action.key()));
            item.setOnAction(event ->
                    bulk.start(action, model.query().getValue(), found.orElse(0).getValue()));
            if (action == BulkEdit.Action.RULES) {
                item.visibleProperty().bind(model.hasCosts());
            }
            changeAll.getItems().add(item);
        }
    }

    private void leadToResults(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN && !products.getItems().isEmpty()) {
            event.consume();
            products.requestFocus();
            products.getSelectionModel().clearAndSelect(0);
            products.scrollTo(0);
        }
    }

    private void bindDetail(BulkDialogs bulk) {
        TableView.TableViewSelectionModel<CostedProduct> selection = products.getSelectionModel();
        selection.setSelectionMode(SelectionMode.MULTIPLE);
        ObjectProperty<List<CostedProduct>> selected = new SimpleObjectProperty<>(List.of());
        // Later, because a reload empties the selection for a moment, which must not end an edit.
        selection
                .getSelectedItems()
                .subscribe(() -> Platform.runLater(() -> selected.set(List.copyOf(selection.getSelectedItems()))));
        model.query().map(ProductQuery::catalog).subscribe((before, now) -> selection.clearSelection());
        ProductViewModel product = new ProductViewModel(context, selected, bulk);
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
