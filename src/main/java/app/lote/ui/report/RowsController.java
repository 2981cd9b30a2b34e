package app.lote.ui.report;

import app.lote.model.catalog.Histogram;
import app.lote.service.job.Report;
import app.lote.ui.kit.chart.HistogramBars;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Move;
import app.lote.ui.kit.table.PagerBar;
import app.lote.ui.report.ReportLines.Line;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

final class RowsController {
    private final ScreenContext context;
    private final ReportViewModel model;

    @FXML
    private VBox root;

    @FXML
    private Label explanation;

    @FXML
    private ComboBox<ChangeFilter> filter;

    @FXML
    private FlowPane remedies;

    @FXML
    private HistogramBars histogram;

    @FXML
    private TableView<Line> rows;

    RowsController(ScreenContext context, ReportViewModel model) {
        this.context = context;
        this.model = model;
    }

    @FXML
    void initialize() {
        ObservableValue<Section> section = model.section();
        explanation
                .textProperty()
                .bind(model.wording()
                        .flatMap(wording ->
                                model.report().flatMap(report -> section.map(shown -> wording.about(shown, report)))));
        Bind.choice(filter, ChangeFilter.values(), model.filter(), context.texts(), "ui.report.filter.");
        Bind.shown(filter, section.map(shown -> shown == Section.UPDATED));
        bindColumns();
        histogram.chosen().bindBidirectional(model.bar());
        Bind.shown(
                histogram,
                model.report()
                        .flatMap(report -> section.flatMap(shown -> model.filter()
                                .map(chosen -> shown == Section.UPDATED
                                        && chosen != ChangeFilter.STOCK
                                        && report.histogramOfRows().moves() > 1))));
        Bind.shown(remedies, Bindings.isNotEmpty(remedies.getChildren()));
        Stream.of(model.report(), section, model.filter(), model.details().map(ReportViewModel.JobDetails::list))
                .forEach(value -> value.subscribe((old, now) -> showHead()));
    }

    private void bindColumns() {
        DataTable<Line> table = new DataTable<>(context.texts(), rows);
        Function<Line, Move> apart = line -> line.money() == null ? line.move() : Move.NONE;
        table.text("ui.column.row", Line::row).wrapping().optional();
        table.code(Line::sku).optional();
        table.text("ui.column.product", Line::name).wrapping().optional();
        table.text("ui.column.cell", Line::cell).optional();
        table.costMove(
                line -> line.money() == null || line.money().newCost() == null
                        ? Move.NONE
                        : new Move(line.money().oldCost(), line.money().newCost()),
                true);
        table.priceMove(line -> line.money() == null ? Move.NONE : line.move());
        table.marginMove(
                line -> line.money() == null ? null : line.money().oldMargin(),
                line -> line.money() == null ? null : line.money().newMargin());
        table.value("", line -> apart.apply(line).before())
                .headed(heading("old"))
                .optional();
        table.value("", line -> apart.apply(line).after())
                .headed(heading("new"))
                .optional();
        table.percent("ui.column.change", line -> apart.apply(line).percent()).apartFromNext();
        table.text("", Line::detail)
                .headed(model.section()
                        .map(shown -> context.text(shown.listsProblems() ? "ui.column.reason" : "ui.column.details")))
                .wrapping()
                .optional();
        table.text("", line -> line.mending() == null ? null : line.row())
                .drawn(this::mendControl)
                .fixed(104)
                .styled("action")
                .optional();
        root.getChildren().add(new PagerBar<>(table, model.pager(), line -> line));
    }

    private ObservableValue<String> heading(String age) {
        return model.filter()
                .map(shown ->
                        context.text("ui.column." + age + "-" + shown.field().key()));
    }

    private HistogramBars.Bar barOf(Histogram.Bar moves) {
        String label = context.texts().get(moves.label()).replace('-', '−').replaceFirst("(?<![<>]) (?=\\S+$)", "\n");
        return new HistogramBars.Bar(label, moves.count(), moves.isRise() ? "rise" : "fall");
    }

    private @Nullable Node mendControl(Line line) {
        ReportLines.Mending mending = line.mending();
        if (mending == null) {
            return null;
        }
        if (mending.done()) {
            return new Prose(context.text("ui.mend.done"), "note");
        }
        return new LabelledAction(
                        context.text("ui.mend.start"),
                        () -> new MendDialog(context, model.job().getValue(), mending.problem()).open())
                .button(Styles.SMALL);
    }

    private void showHead() {
        Report report = model.report().getValue();
        Section section = model.section().getValue();
        remedies.getChildren().clear();
        if (report == null) {
            return;
        }
        histogram.show(report.histogramOfRows().bars().stream().map(this::barOf).toList(), context.texts());
        FollowUps followUps = new FollowUps(context, report.job());
        List<LabelledAction> actions = switch (section) {
            case REJECTED -> followUps.forRejectedRows();
            case SKIPPED -> followUps.forSkippedRows();
            case NO_PRODUCT ->
                Section.UNMATCHED.isIn(report, model.details().getValue().list())
                        ? List.of(new LabelledAction(
                                context.text("report.tie-them"), () -> model.show(Section.UNMATCHED)))
                        : List.of();
            case UNLISTED, WITHDRAWN ->
                followUps.forUnlisted(report, model.details().getValue().list());
            default -> List.of();
        };
        remedies.getChildren()
                .setAll(actions.stream().map(LabelledAction::button).toList());
    }
}
