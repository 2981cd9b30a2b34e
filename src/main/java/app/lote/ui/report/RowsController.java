package app.lote.ui.report;

import app.lote.service.Report;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.report.Lines.Line;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

final class RowsController {
    private final ScreenContext context;
    private final ReportViewModel model;

    @FXML
    private VBox root;

    @FXML
    private Label explanation;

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
    private TableColumn<Line, String> subject;

    @FXML
    private TableColumn<Line, String> detail;

    RowsController(ScreenContext context, ReportViewModel model) {
        this.context = context;
        this.model = model;
    }

    @FXML
    void initialize() {
        ObservableValue<Section> section = model.section();
        explanation
                .textProperty()
                .bind(section.map(shown ->
                        shown == Section.TIMELINE ? "" : context.text("ui.section." + shown.key() + ".about")));
        rows.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        TextCell.fill(row, Line::row);
        TextCell.fill(sku, Line::sku);
        TextCell.fill(subject, Line::subject);
        TextCell.fill(detail, Line::detail);
        detail.setCellFactory(WrappingCell::new);
        row.visibleProperty().bind(section.map(shown -> shown != Section.UNLISTED));
        subject.textProperty()
                .bind(section.map(shown -> context.text(shown.listsProblems() ? "ui.column.cell" : "core.field.name")));
        detail.textProperty()
                .bind(section.map(
                        shown -> context.text(shown.listsProblems() ? "ui.column.reason" : "ui.column.details")));
        root.getChildren().add(context.load(new PagerController<>(context.texts(), model.pager(), rows)));

        model.report().subscribe((before, report) -> Optional.ofNullable(report).ifPresent(this::show));
        Bind.shown(
                histogram,
                section.flatMap(shown -> shown == Section.UPDATED
                        ? model.report().map(report -> report.histogram().moves() > 0)
                        : null));
        Bind.shown(
                remedies,
                section.flatMap(
                        shown -> shown == Section.REJECTED ? Bindings.isNotEmpty(remedies.getChildren()) : null));
    }

    private void show(Report report) {
        histogram.getChildren().setAll(new HistogramBars(report.histogram(), context.texts()).nodes());
        remedies.getChildren()
                .setAll(new FollowUps(context, report.job())
                        .forRejectedRows().stream().map(LabelledAction::button).toList());
    }
}
