package app.lote.ui.suppliers;

import app.lote.model.cost.CostChanges;
import app.lote.model.cost.CostRow;
import app.lote.model.cost.CostWording;
import app.lote.model.cost.ListCosts;
import app.lote.model.cost.OfferMove;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Costs;
import app.lote.ui.kit.chart.StepChart;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Pager;
import app.lote.ui.kit.table.PagerBar;
import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.converter.LocalDateStringConverter;
import org.jspecify.annotations.Nullable;

/** What a supplier has raised, lowered, added and dropped, beside the chart of its costs. */
public final class CostsController {
    private final ScreenContext context;
    private final ObservableValue<Supplier> supplier;
    private final ObservableValue<PageSection> wanted;
    private final CostsViewModel model;
    private final CostWording wording;

    @FXML
    private Node empty;

    @FXML
    private Button importList;

    @FXML
    private Label error;

    @FXML
    private VBox figures;

    @FXML
    private ComboBox<CostsViewModel.Period> period;

    @FXML
    private DatePicker since;

    @FXML
    private CheckBox onlyTied;

    @FXML
    private HBox kinds;

    @FXML
    private Label average;

    @FXML
    private Label scope;

    @FXML
    private Label level;

    @FXML
    private StackPane chart;

    @FXML
    private Node measures;

    @FXML
    private TableView<CostRow> moves;

    @FXML
    private Label placeholder;

    CostsController(ScreenContext context, ObservableValue<Supplier> supplier, ObservableValue<PageSection> wanted) {
        this.context = context;
        this.supplier = supplier;
        this.wanted = wanted;
        this.model = new CostsViewModel(context, supplier);
        this.wording = new CostWording(context.texts());
    }

    @FXML
    void initialize() {
        Bind.shown(empty, model.changes.map(CostChanges::hasNoList));
        Bind.shown(figures, model.changes.map(now -> !now.hasNoList()));
        Bind.action(
                importList,
                () -> new SupplierCommands(context)
                        .importList(supplier.getValue().name()));
        Bind.line(
                error,
                model.loading.error().flatMap(why -> why.isEmpty() ? model.charting.error() : model.loading.error()));
        Bind.choice(period, model.periods, model.period, model.period::set, CostsViewModel.Period::text);
        Bind.shown(since, model.period.map(chosen -> chosen.lists() == null));
        since.setEditable(false);
        since.setConverter(
                new LocalDateStringConverter(FormatStyle.SHORT, context.texts().locale(), null));
        since.valueProperty().bindBidirectional(model.day);
        onlyTied.selectedProperty().bindBidirectional(model.onlyTied);
        Bind.line(scope, model.changes.map(now -> context.texts().get(now.scope())));
        Bind.line(
                average,
                model.changes.map(now -> now.came() == null || now.comparedWith() == null
                        ? ""
                        : context.text(
                                "costs.average.line", wording.signed(now.tally().percent()))));
        model.history.subscribe((before, now) -> showChart(now));
        ChoiceButtons.fill(kinds, List.of(OfferMove.Kind.values()), model.kind).forEach(this::bindKind);
        bindTable();
        wanted.subscribe(section -> {
            if (section instanceof PageSection.Moves rows) {
                model.show(rows);
            }
        });
    }

    private void bindKind(OfferMove.Kind kind, ToggleButton button) {
        ObservableValue<Integer> count =
                model.changes.map(now -> now.tally().count(kind)).orElse(0);
        Label figure = new Label();
        figure.textProperty().bind(count.map(now -> context.texts().number(now)));
        button.setText(context.text("costs.kind." + kind.key()));
        button.setGraphic(figure);
        button.accessibleTextProperty().bind(count.map(now -> context.text("costs.count." + kind.key(), now)));
        button.getStyleClass().setAll("figure-button");
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        Bind.shown(button, count.map(now -> now > 0 || kind != OfferMove.Kind.UNCOMPARED));
    }

    private void bindTable() {
        OfferColumns<CostRow> columns = new OfferColumns<>(context, supplier, CostRow::tied);
        DataTable<CostRow> table = new DataTable<>(context.texts(), moves);
        columns.addNames(table);
        table.cost("costs.column.old", CostRow::oldCost).optional();
        table.cost("costs.column.new", CostRow::newCost).optional();
        Function<CostRow, @Nullable BigDecimal> percent = row -> row.move().exactPercent();
        table.number(
                        "ui.column.change",
                        row -> row.kind() == OfferMove.Kind.ADDED
                                ? context.text("costs.change." + row.change())
                                : wording.signed(percent.apply(row)))
                .sortedBy(percent)
                .optional();
        columns.addSelling(table);
        table.onOpen(2, columns::openProduct);
        placeholder.textProperty().bind(model.kind.map(kind -> context.text("costs.none." + kind.key())));

        Pager<CostRow> pager = new Pager<>(context.asyncAction());
        Button save = new LabelledAction(context.text("costs.save"), model::save).button();
        save.disableProperty()
                .bind(model.changes.map(now -> now.tally().isEmpty()).orElse(true));
        HBox bar = new PagerBar<>(table, pager, row -> row.move().offer()).sortable();
        bar.getChildren().add(save);
        figures.getChildren().add(bar);
        model.changes.subscribe((before, now) -> showRows(pager));
        model.kind.subscribe((before, now) -> showRows(pager));
        SupplierWatch.follow(context, () -> {
            model.reload();
            if (pager.page().getValue() != null) {
                pager.reload(); // the same moves may have other prices now
            }
        });
    }

    private void showRows(Pager<CostRow> pager) {
        if (model.changes.get() != null) {
            Supplier asked = supplier.getValue();
            OfferMove.Kind kind = model.kind.get();
            List<OfferMove> all = model.changes.get().of(kind);
            Costs costs = context.lote().suppliers().costs();
            pager.total().set(all.size());
            pager.show((offset, limit) -> costs.rows(
                    asked, kind, all.stream().skip(offset).limit(limit).toList()));
        }
    }

    private void showChart(List<ListCosts> history) {
        List<ListCosts> known = ListCosts.comparable(history);
        measures.setVisible(known.size() >= 2);
        if (known.size() < 2) {
            level.setText(context.text("costs.chart"));
            chart.getChildren().setAll(new Prose(context.text("costs.chart.too-early"), Styles.TEXT_MUTED));
            return;
        }
        List<StepChart.Step> steps = IntStream.range(0, known.size())
                .filter(at ->
                        at == 0 || known.get(at).index() != known.get(at - 1).index())
                .mapToObj(at ->
                        new StepChart.Step(known.get(at).came(), known.get(at).roundedIndex()))
                .toList();
        BigDecimal rise =
                steps.get(steps.size() - 1).amount().subtract(steps.get(0).amount());
        level.setText(context.text("costs.chart.level", wording.signed(rise)));
        LineChart<Number, Number> drawn = new StepChart(
                        context.texts(), List.of(new StepChart.Line(context.text("costs.chart"), steps)))
                .draw(context.lote().clock().instant());
        ((NumberAxis) drawn.getYAxis()).setForceZeroInRange(false);
        drawn.setMinSize(0, 0);
        chart.getChildren().setAll(drawn);
    }
}
