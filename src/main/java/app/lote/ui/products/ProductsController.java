package app.lote.ui.products;

import app.lote.model.catalog.Product;
import app.lote.ui.imports.ImportCommands;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

public final class ProductsController {
    private static final KeyCombination EXPORT_KEYS = KeyCombination.valueOf("Shortcut+E");
    private static final int TYPING_PAUSE_MILLIS = 200;

    private final ScreenContext desk;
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

    public ProductsController(ScreenContext desk) {
        this.desk = desk;
        this.model = new ProductsViewModel(desk);
    }

    @FXML
    void initialize() {
        PauseTransition typing = new PauseTransition(javafx.util.Duration.millis(TYPING_PAUSE_MILLIS));
        typing.setOnFinished(event -> model.search(search.getText()));
        search.textProperty().subscribe((before, now) -> typing.playFromStart());
        Bind.choice(
                category,
                model.categories(),
                model.query().map(query -> Optional.ofNullable(query.category())),
                model::filter,
                name -> name.map(TextCell::oneLine).orElse(desk.text("ui.products.all-categories")));
        new ProductColumns(desk.texts(), model, products).bind(sort);
        list.getChildren().add(desk.load(new PagerController<>(desk.texts(), model.pager(), products)));
        export.disableProperty().bind(Bindings.isEmpty(products.getItems()));
        Bind.action(export, model::export);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (EXPORT_KEYS.match(event)) {
                export.fire();
            }
        });
        bindDetail();
        bindEmptyState();
    }

    private void bindDetail() {
        TableView.TableViewSelectionModel<Product> selection = products.getSelectionModel();
        ProductViewModel product = new ProductViewModel(desk, selection.selectedItemProperty());
        Parent detail = desk.load(new ProductController(desk, product, selection::clearSelection));
        Bind.shown(detail, selection.selectedItemProperty().isNotNull());
        search.promptTextProperty()
                .bind(detail.visibleProperty()
                        .map(open -> desk.text(open ? "ui.products.search.short" : "ui.products.search")));
        root.getChildren().add(detail);
    }

    private void bindEmptyState() {
        ObservableValue<String> state =
                model.isFiltered().map(filtered -> filtered ? "ui.products.no-match" : "ui.products.none");
        ObservableValue<String> other = model.otherCatalog();
        Bind.shown(empty, model.pager().errand().busy().not());
        emptyHeading.textProperty().bind(state.map(desk::text));
        emptyText.textProperty().bind(state.map(code -> desk.text(code + ".text")));
        Bind.shown(emptyActions, model.isFiltered().map(filtered -> !filtered));
        Bind.action(choose, new ImportCommands(desk)::chooseFiles);
        Bind.line(elsewhere, other.map(name -> desk.text("ui.products.elsewhere", name)));
        Bind.action(elsewhere, () -> desk.navigator().catalog().set(other.getValue()));
    }
}
