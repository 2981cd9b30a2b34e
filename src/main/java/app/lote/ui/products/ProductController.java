package app.lote.ui.products;

import app.lote.model.catalog.PricePoint;
import app.lote.model.job.spec.BulkEdit;
import app.lote.model.supplier.BreakEvenHistory;
import app.lote.model.supplier.Offer;
import app.lote.ui.kit.chart.StepChart;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Facts;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.suppliers.SupplierCommands;
import app.lote.ui.ties.UnitsDialog;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

final class ProductController {
    private static final double NAMES_PERCENT = 46;

    private static final int MOST_PRICES_LISTED = 100;

    private final ScreenContext context;
    private final ProductViewModel model;
    private final Runnable deselect;

    @FXML
    private Label title;

    @FXML
    private Button close;

    @FXML
    private GridPane fields;

    @FXML
    private Node values;

    @FXML
    private Button edit;

    @FXML
    private Button lock;

    @FXML
    private Button delete;

    @FXML
    private Node lockNote;

    @FXML
    private Node editor;

    @FXML
    private StackPane form;

    @FXML
    private Button cancelEdit;

    @FXML
    private Button saveProduct;

    @FXML
    private Label error;

    @FXML
    private Node sourcing;

    @FXML
    private Label whyPrice;

    @FXML
    private VBox offers;

    @FXML
    private Node history;

    @FXML
    private StackPane chart;

    @FXML
    private Label chartHeading;

    @FXML
    private Node chartHint;

    @FXML
    private Node pastPrices;

    @FXML
    private Pane actions;

    @FXML
    private VBox prices;

    @FXML
    private Node others;

    @FXML
    private GridPane otherColumns;

    ProductController(ScreenContext context, ProductViewModel model, Runnable deselect) {
        this.context = context;
        this.model = model;
        this.deselect = deselect;
    }

    @FXML
    void initialize() {
        title.textProperty().bind(model.title());
        Bind.action(close, () -> model.leave(deselect));
        Facts.bind(fields, NAMES_PERCENT, model.fields());
        Bind.shown(sourcing, model.sourcing().map(any -> true));
        Bind.line(whyPrice, model.sourcing().map(SourcingWording::explanation));
        model.sourcing()
                .subscribe(words -> offers.getChildren()
                        .setAll(
                                words == null
                                        ? List.of()
                                        : words.sourcing().offers().stream()
                                                .map(offer -> entry(offer, words))
                                                .toList()));
        Facts.bind(otherColumns, NAMES_PERCENT, model.otherColumns());
        Bind.shown(others, model.otherColumns().map(columns -> !columns.isEmpty()));
        Bind.line(error, model.error());
        Bind.shown(history, model.history().map(past -> !past.prices().isEmpty()));
        ObservableValue<Boolean> costed =
                model.history().map(past -> !past.costs().isEmpty());
        Bind.line(chartHeading, costed.map(both -> context.text(both ? "product.chart" : "core.field.price")));
        Bind.shown(chartHint, costed);
        Bind.shown(pastPrices, history.visibleProperty());
        model.history().subscribe((before, past) -> show(past));
        bindBulkActions();
        bindEditing();
    }

    private void bindEditing() {
        ObservableValue<Boolean> editing = model.form().map(any -> true).orElse(false);
        Bind.shown(editor, editing);
        Bind.shown(values, editing.map(on -> !on));
        Bind.shown(edit, model.isSingle());
        Bind.shown(lockNote, model.locked());
        Bind.line(lock, model.locked().map(locked -> context.text(locked ? "ui.product.unlock" : "ui.product.lock")));
        Bind.action(lock, () -> model.setLocked(!model.locked().getValue()));
        Bind.action(edit, model::edit);
        Bind.action(delete, model::delete);
        Bind.action(cancelEdit, () -> model.leave(model::stopEditing));
        Bind.action(saveProduct, model::save);
        close.cancelButtonProperty().bind(editing.map(on -> !on));
        cancelEdit.cancelButtonProperty().bind(editing);
        saveProduct.defaultButtonProperty().bind(editing);
        model.form().subscribe((before, now) -> {
            form.getChildren().clear();
            if (now != null) {
                form.getChildren().add(now.view());
                form.applyCss();
                Bind.focusFirstIn(form);
            }
        });
    }

    private void bindBulkActions() {
        for (BulkEdit.Action action : BulkEdit.Action.values()) {
            Button button = new LabelledAction(
                            context.text("product.bulk." + action.key()), () -> model.changeSelected(action))
                    .button();
            button.getStyleClass().add("wide");
            Bind.shown(button, model.offers(action));
            actions.getChildren().add(actions.getChildren().indexOf(delete), button);
        }
    }

    private Node chartOf(ProductViewModel.History past) {
        List<StepChart.Line> lines = new ArrayList<>();
        lines.add(new StepChart.Line(
                context.text("core.field.price"),
                past.prices().stream()
                        .map(point -> new StepChart.Step(point.since(), point.price()))
                        .toList()));
        for (BreakEvenHistory costs : past.costs()) {
            lines.add(new StepChart.Line(
                    context.text(
                            costs.withVat() ? "product.chart.cost-with-vat" : "product.chart.cost", costs.supplier()),
                    costs.steps().stream()
                            .map(step -> new StepChart.Step(step.since(), step.amount()))
                            .toList()));
        }
        return new StepChart(context.texts(), lines).draw(context.lote().clock().instant());
    }

    private void show(ProductViewModel.History past) {
        List<PricePoint> points = past.prices();
        chart.getChildren().setAll(points.isEmpty() ? List.of() : List.of(chartOf(past)));
        List<PricePoint> latestFirst = new ArrayList<>(points);
        Collections.reverse(latestFirst);
        prices.getChildren()
                .setAll(latestFirst.stream()
                        .limit(MOST_PRICES_LISTED)
                        .map(this::entry)
                        .toList());
    }

    private Node entry(Offer offer, SourcingWording words) {
        String supplier = offer.supplier().name();
        LabelledAction untie = new LabelledAction(
                context.text("supplierui.untie"), () -> new SupplierCommands(context).askToUntie(offer));
        LabelledAction units = new LabelledAction(
                context.text("supplierui.units"),
                () -> new UnitsDialog(
                                context,
                                offer,
                                words.sourcing().product().product().sku())
                        .open());
        return new VBox(
                4,
                new Prose(supplier, Styles.TEXT_BOLD),
                new Prose(words.of(offer), "hint"),
                new HBox(
                        6,
                        units.buttonOn(supplier, context.texts(), Styles.SMALL),
                        untie.buttonOn(supplier, context.texts(), Styles.SMALL)));
    }

    private Node entry(PricePoint point) {
        String amount = context.texts().money(point.price(), point.currency());
        Label price = new Prose(context.text("ui.product.price-since", amount, point.since()));
        Hyperlink source = new Hyperlink(context.text(
                point.row() == 0 ? "ui.product.price-by-hand" : "ui.product.price-origin",
                Long.toString(point.job()),
                point.title(),
                point.place(),
                point.source()));
        source.setMnemonicParsing(false);
        source.setWrapText(true);
        source.setMinHeight(Region.USE_PREF_SIZE);
        source.getStyleClass().add(Styles.TEXT_SMALL);
        Bind.action(source, () -> context.navigator().showReport(point.job()));
        return new VBox(price, source);
    }
}
