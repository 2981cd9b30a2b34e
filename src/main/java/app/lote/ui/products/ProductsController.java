package app.lote.ui.products;

import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.job.spec.BulkEdit;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.chart.HistogramBars;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.SearchField;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.PagerBar;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

public final class ProductsController {
    private static final KeyCombination EXPORT_KEYS = KeyCombination.valueOf("Shortcut+E");
    private static final int ROOM_FOR_HEADING = 900;
    private static final int ROOM_FOR_PROMPT = 480;

    private final ScreenContext context;
    private final ProductsViewModel model;

    @FXML
    private HBox root;

    @FXML
    private Node heading;

    @FXML
    private VBox list;

    @FXML
    private SearchField search;

    @FXML
    private Node margins;

    @FXML
    private HistogramBars bars;

    @FXML
    private MenuButton changeAll;

    @FXML
    private HBox tools;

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
        search.words().subscribe((before, now) -> model.search(now));
        search.leadTo(products);
        Bind.shown(heading, list.widthProperty().map(width -> width.doubleValue() >= ROOM_FOR_HEADING));
        search.promptTextProperty()
                .bind(search.widthProperty()
                        .map(width -> context.text(
                                width.doubleValue() >= ROOM_FOR_PROMPT ? "product.search" : "product.search.short")));
        context.onWish(Wish.FilteredProducts.class, wish -> search.clear());
        // Under the histogram, whose bars must not move away from the mouse when a filter takes a second line.
        list.getChildren()
                .add(
                        list.getChildren().indexOf(products),
                        context.load(new FiltersController(context, model, this::clearAll)));
        Bind.shown(margins, model.hasCosts());
        bindMargins();
        BulkDialogs bulk = new BulkDialogs(context, model.categories());
        bindChangeAll(bulk);
        DataTable<CostedProduct> table = new DataTable<>(context.texts(), products);
        tools.getChildren()
                .add(
                        tools.getChildren().indexOf(changeAll),
                        new ProductColumns(context.texts(), model, products).addTo(table));
        list.getChildren().add(new PagerBar<>(table, model.pager(), CostedProduct::sku));
        export.disableProperty().bind(Bindings.isEmpty(products.getItems()));
        Bind.action(export, model::export);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (EXPORT_KEYS.match(event)) {
                export.fire();
            }
        });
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

    /** A bar filters by its band of margins. */
    private void bindMargins() {
        List<NumberRange> bands = ProductSummary.MARGIN_BANDS;
        model.summary()
                .map(ProductSummary::margins)
                .orElse(Collections.nCopies(bands.size(), 0))
                .subscribe(counts -> bars.show(
                        IntStream.range(0, bands.size())
                                .mapToObj(at -> barOf(bands.get(at), counts.get(at)))
                                .toList(),
                        context.texts()));
        ObservableValue<Integer> inForce =
                model.query().map(query -> bands.indexOf(query.filter().margin()));
        inForce.subscribe(bars.chosen()::setValue);
        bars.chosen().subscribe((before, now) -> {
            int index = now.intValue();
            if (index != inForce.getValue()) {
                model.filter(
                        filter -> filter.withMargin(index == HistogramBars.NONE ? NumberRange.ANY : bands.get(index)));
            }
        });
    }

    private HistogramBars.Bar barOf(NumberRange band, int count) {
        if (band.from() == null) {
            return new HistogramBars.Bar(context.text("product.loss"), count, "loss");
        }
        String label = band.under() == null
                ? context.text("product.margins.top", band.from())
                : context.text("product.margins.band", band.from(), band.under());
        return new HistogramBars.Bar(label, count, "rise");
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
