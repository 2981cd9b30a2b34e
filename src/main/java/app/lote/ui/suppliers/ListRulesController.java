package app.lote.ui.suppliers;

import app.lote.model.sheet.ColumnMap;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.SupplierRules;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The preview's second step: a supplier's rules beside what they make of real rows. */
public final class ListRulesController {
    private final ScreenContext context;
    private final ListRulesViewModel model;
    private final SupplierForm form;

    @FXML
    private Node summary;

    @FXML
    private Label rulesInWords;

    @FXML
    private Button changeRules;

    @FXML
    private Node panel;

    @FXML
    private TextField supplierName;

    @FXML
    private VBox rules;

    @FXML
    private ComboBox<String> taxColumn;

    @FXML
    private Button moreRules;

    @FXML
    private Label counts;

    @FXML
    private Label fault;

    @FXML
    private TableView<TrialLine> samples;

    @FXML
    private TableColumn<TrialLine, TrialLine> product;

    @FXML
    private TableColumn<TrialLine, String> cost;

    @FXML
    private TableColumn<TrialLine, String> priceNow;

    @FXML
    private TableColumn<TrialLine, TrialLine> newPrice;

    @FXML
    private TableColumn<TrialLine, String> stockMove;

    @FXML
    private Label advice;

    public ListRulesController(ScreenContext context, ListRulesViewModel model) {
        this.context = context;
        this.model = model;
        this.form = model.form();
    }

    @FXML
    void initialize() {
        BooleanProperty editing = new SimpleBooleanProperty(form.isNew());
        model.fault().subscribe(why -> editing.set(editing.get() || !why.isEmpty()));
        Bind.shown(panel, editing);
        Bind.shown(summary, editing.not());
        rulesInWords.textProperty().bind(model.rules());
        Bind.action(changeRules, () -> {
            editing.set(true);
            panel.applyCss();
            panel.lookup("#markup").requestFocus();
        });
        bindRules();
        counts.textProperty().bind(model.counts());
        Bind.line(fault, model.fault());
        Bind.line(advice, model.advice());
        bindSamples();
    }

    private void bindRules() {
        supplierName.textProperty().bindBidirectional(form.name);
        Bind.shown(supplierName.getParent(), new SimpleBooleanProperty(form.isNew()));
        rules.getChildren().add(context.load(new MainRulesController(form, model.trial())));
        Bind.choice(
                taxColumn,
                model.trial().map(this::taxChoices),
                form.taxColumn,
                form.taxColumn::set,
                header -> header.isEmpty() ? context.text("supplierui.none") : TextCell.oneLine(header));
        Bind.action(
                moreRules,
                () -> context.ask(context.text("supplierui.more.heading"))
                        .withScrolling(context.load(new MoreRulesController(form)))
                        .suggest(context.text("ui.done"), () -> {})
                        .show());
    }

    /** None, and the columns that feed no field. */
    private List<String> taxChoices(ListForecast trial) {
        ColumnMap map = trial.preview().layout().tables().get(0).map();
        Stream<String> free = IntStream.range(0, map.headers().size())
                .filter(column -> !map.columns().containsValue(column)
                        && !map.code().contains(column)
                        && !map.ignored().contains(column))
                .mapToObj(map.headers()::get);
        return Stream.concat(Stream.of("", form.taxColumn.get()), free)
                .distinct()
                .toList();
    }

    private void bindSamples() {
        SharedWidths.applyTo(samples);
        NodeCell.fill(
                product, line -> withNote(new Label(line.product()), line.note(), line.isHeld(), Pos.CENTER_LEFT));
        TextCell.fill(cost, TrialLine::cost);
        TextCell.fill(priceNow, TrialLine::priceNow);
        NodeCell.fill(
                newPrice,
                line -> withNote(
                        new Prose(line.newPrice(), Styles.TEXT_BOLD), line.percent(), line.isHeld(), Pos.CENTER_RIGHT));
        TextCell.fill(stockMove, TrialLine::stock);
        stockMove.visibleProperty().bind(form.stock.isEqualTo(SupplierRules.StockOwner.SUPPLIER));
        model.lines().subscribe(lines -> samples.getItems().setAll(lines));
    }

    private static Node withNote(Label value, String text, boolean caution, Pos side) {
        Label note = new Label(text);
        note.getStyleClass().addAll(caution ? List.of("hint", "caution") : List.of("hint"));
        VBox lines = text.isEmpty() ? new VBox(value) : new VBox(value, note);
        lines.setAlignment(side);
        return lines;
    }
}
