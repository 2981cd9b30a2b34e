package app.lote.ui.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.FoundJob;
import app.lote.model.job.JobQuery;
import app.lote.model.job.JobStatus;
import app.lote.model.job.JobTimes;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every job, the newest first. A click or Enter opens its report. */
public final class HistoryController {
    private final ScreenContext context;
    private final HistoryViewModel model;

    @FXML
    private VBox root;

    @FXML
    private TextField historySearch;

    @FXML
    private ComboBox<JobQuery.Kind> kind;

    @FXML
    private ComboBox<JobQuery.Outcome> outcome;

    @FXML
    private ComboBox<Integer> supplier;

    @FXML
    private ComboBox<JobQuery.Period> period;

    @FXML
    private Button clear;

    @FXML
    private TableView<FoundJob> jobs;

    @FXML
    private TableColumn<FoundJob, String> number;

    @FXML
    private TableColumn<FoundJob, String> time;

    @FXML
    private TableColumn<FoundJob, FoundJob> mark;

    @FXML
    private TableColumn<FoundJob, FoundJob> title;

    @FXML
    private TableColumn<FoundJob, String> catalog;

    @FXML
    private Label none;

    public HistoryController(ScreenContext context) {
        this.context = context;
        this.model = new HistoryViewModel(context);
    }

    @FXML
    void initialize() {
        historySearch.textProperty().bindBidirectional(model.search);
        Bind.choice(
                kind,
                List.of(JobQuery.Kind.values()),
                model.kind,
                one -> context.text("today.history.kind." + one.key()));
        Bind.choice(
                outcome,
                List.of(JobQuery.Outcome.values()),
                model.outcome,
                one -> context.text("today.history.outcome." + one.key()));
        Bind.choice(
                period,
                List.of(JobQuery.Period.values()),
                model.period,
                one -> context.text("today.history.period." + one.key()));
        Bind.choice(supplier, model.supplierChoices(), model.supplier, model.supplier::set, model::nameOf);
        clear.visibleProperty().bind(model.isNarrowed());
        Bind.action(clear, () -> {
            model.clear();
            historySearch.requestFocus();
        });
        none.textProperty()
                .bind(model.pager()
                        .page()
                        .flatMap(read -> model.isNarrowed())
                        .map(narrowed -> context.text(narrowed ? "today.history.no-match" : "today.history.empty")));
        bindColumns();
        openRows();
        root.getChildren()
                .add(context.load(new PagerController<>(
                        context.texts(), model.pager(), jobs, row -> row.job().id())));
    }

    private void bindColumns() {
        SharedWidths.applyTo(jobs);
        TextCell.fill(number, row -> Long.toString(row.job().id()));
        TextCell.fill(time, row -> {
            JobTimes times = row.job().schedule();
            return context.texts().dateTime(requireNonNullElse(times.stopped(), times.accepted()));
        });
        NodeCell.fill(mark, row -> markOf(row.job()));
        NodeCell.fill(title, this::linesOf);
        TextCell.fill(catalog, row -> context.catalogName(row.job().catalog()));
        catalog.visibleProperty()
                .bind(model.pager()
                        .page()
                        .map(page -> page.items().stream()
                                        .map(row -> row.job().catalog())
                                        .distinct()
                                        .count()
                                > 1)
                        .orElse(false));
    }

    /** What the job was, and under that how it came out. */
    private Node linesOf(FoundJob row) {
        JobWording wording = new JobWording(row.job(), context);
        boolean single = row.folded() == 0;
        Label what = new Label(UserText.oneLine(
                single
                        ? wording.title()
                        : context.text(
                                "costs.steps",
                                requireNonNull(row.job().supplier()).name(),
                                row.folded() + 1)));
        Label result = new Label(
                single
                        ? wording.status(context.lote().clock().instant()).replace("\n", " · ")
                        : context.text("costs.steps.hint"));
        result.getStyleClass().add("hint");
        VBox lines = new VBox(what, result);
        lines.setAlignment(Pos.CENTER_LEFT);
        return lines;
    }

    private Node markOf(JobStatus job) {
        JobWording wording = new JobWording(job, context);
        FontIcon icon = new FontIcon(wording.icon());
        icon.getStyleClass().add("mark");
        wording.tone().applyTo(icon);
        return icon;
    }

    private void openRows() {
        JobCommands commands = new JobCommands(context);
        // Unlike its card's Review, a row never starts a new review of the shop.
        Consumer<FoundJob> open = row -> {
            JobStatus job = row.job();
            if (row.folded() > 0) {
                model.unfold(requireNonNull(job.supplier()));
            } else if (job.isDryRun()) {
                commands.look(job);
            } else {
                context.navigator().showReport(job.id());
            }
        };
        jobs.setRowFactory(table -> {
            TableRow<FoundJob> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        jobs.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            FoundJob job = jobs.getFocusModel().getFocusedItem();
            if (event.getCode() == KeyCode.ENTER && job != null) {
                event.consume();
                open.accept(job);
            }
        });
    }
}
