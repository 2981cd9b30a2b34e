package app.lote.ui.report;

import static java.util.Objects.requireNonNullElse;

import app.lote.service.job.Report;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.kit.navigation.ScreenContext;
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
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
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
    private HBox histogram;

    @FXML
    private TableView<Line> rows;

    @FXML
    private TableColumn<Line, String> row;

    @FXML
    private TableColumn<Line, String> sku;

    @FXML
    private TableColumn<Line, String> name;

    @FXML
    private TableColumn<Line, String> cell;

    @FXML
    private TableColumn<Line, String> before;

    @FXML
    private TableColumn<Line, String> after;

    @FXML
    private TableColumn<Line, String> percent;

    @FXML
    private TableColumn<Line, String> cost;

    @FXML
    private TableColumn<Line, String> price;

    @FXML
    private TableColumn<Line, String> margin;

    @FXML
    private TableColumn<Line, String> detail;

    @FXML
    private TableColumn<Line, Line> mend;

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
        Bind.choice(
                filter,
                List.of(ChangeFilter.values()),
                model.filter(),
                choice -> context.text("ui.report.filter." + choice.key()));
        Bind.shown(filter, section.map(shown -> shown == Section.UPDATED));
        bindColumns();
        root.getChildren().add(context.load(new PagerController<>(context.texts(), model.pager(), rows)));
        Bind.shown(histogram, Bindings.isNotEmpty(histogram.getChildren()));
        Bind.shown(remedies, Bindings.isNotEmpty(remedies.getChildren()));
        Stream.of(model.report(), section, model.filter(), model.details().map(ReportViewModel.JobDetails::list))
                .forEach(value -> value.subscribe((old, now) -> showHead()));
    }

    private void bindColumns() {
        SharedWidths.applyTo(rows);
        wrap(row, Line::row);
        fill(sku, Line::sku);
        wrap(name, Line::name);
        fill(cell, Line::cell);
        fill(before, line -> line.difference().before());
        fill(after, line -> line.difference().after());
        fill(percent, line -> line.difference().percent());
        wrap(cost, line -> line.money().cost());
        wrap(price, line -> line.money().price());
        wrap(margin, line -> line.money().margin());
        wrap(detail, Line::detail);
        NodeCell.fill(mend, this::mendControl);
        // A reason needs the room that a product's name needs elsewhere.
        model.section().map(Section::listsProblems).subscribe(problems -> {
            name.setPrefWidth(problems ? 150 : 260);
            detail.setPrefWidth(problems ? 280 : 160);
        });
        model.pager().showIfAny(mend, line -> line.mending() != null);
        before.textProperty()
                .bind(model.filter()
                        .map(shown ->
                                context.text("ui.column.old-" + shown.field().key())));
        after.textProperty()
                .bind(model.filter()
                        .map(shown ->
                                context.text("ui.column.new-" + shown.field().key())));
        detail.textProperty()
                .bind(model.section()
                        .map(shown -> context.text(shown.listsProblems() ? "ui.column.reason" : "ui.column.details")));
    }

    private void fill(TableColumn<Line, String> column, Function<Line, @Nullable String> text) {
        TextCell.fill(column, text);
        showIfFilled(column, text);
    }

    private void wrap(TableColumn<Line, String> column, Function<Line, @Nullable String> text) {
        WrappingCell.fill(column, text);
        showIfFilled(column, text);
    }

    private void showIfFilled(TableColumn<Line, String> column, Function<Line, @Nullable String> text) {
        model.pager()
                .showIfAny(
                        column,
                        line -> !requireNonNullElse(text.apply(line), "").isEmpty());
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
        histogram.getChildren().clear();
        remedies.getChildren().clear();
        if (report == null) {
            return;
        }
        if (section == Section.UPDATED
                && model.filter().get() != ChangeFilter.STOCK
                && report.histogramOfRows().moves() > 1) {
            histogram.getChildren().setAll(new HistogramBars(report.histogramOfRows(), context.texts()).nodes());
        }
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
