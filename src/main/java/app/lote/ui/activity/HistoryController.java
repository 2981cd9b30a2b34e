package app.lote.ui.activity;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.JobQuery;
import app.lote.model.job.JobStatus;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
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
    private TableView<JobStatus> jobs;

    @FXML
    private TableColumn<JobStatus, String> number;

    @FXML
    private TableColumn<JobStatus, String> time;

    @FXML
    private TableColumn<JobStatus, JobStatus> mark;

    @FXML
    private TableColumn<JobStatus, String> title;

    @FXML
    private TableColumn<JobStatus, String> result;

    @FXML
    private TableColumn<JobStatus, String> catalog;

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
                .add(context.load(new PagerController<>(context.texts(), model.pager(), jobs, JobStatus::id)));
    }

    private void bindColumns() {
        SharedWidths.applyTo(jobs);
        TextCell.fill(number, job -> Long.toString(job.id()));
        TextCell.fill(
                time,
                job -> context.texts()
                        .dateTime(requireNonNullElse(
                                job.schedule().stopped(), job.schedule().accepted())));
        NodeCell.fill(mark, this::markOf);
        TextCell.fill(title, job -> new JobWording(job, context).title());
        TextCell.fill(
                result,
                job -> new JobWording(job, context)
                        .status(context.lote().clock().instant())
                        .replace("\n", " · "));
        TextCell.fill(catalog, job -> context.catalogName(job.catalog()));
        catalog.visibleProperty()
                .bind(model.pager()
                        .page()
                        .map(page -> page.items().stream()
                                        .map(JobStatus::catalog)
                                        .distinct()
                                        .count()
                                > 1)
                        .orElse(false));
    }

    private Node markOf(JobStatus job) {
        JobWording wording = new JobWording(job, context);
        FontIcon icon = new FontIcon(JobCardController.iconOf(wording));
        icon.getStyleClass().add("mark");
        wording.tone().applyTo(icon);
        return icon;
    }

    private void openRows() {
        JobCommands commands = new JobCommands(context);
        // Unlike its card's Review, a row never starts a new review of the shop.
        Consumer<JobStatus> open = job -> {
            if (job.isDryRun()) {
                commands.look(job);
            } else {
                context.navigator().showReport(job.id());
            }
        };
        jobs.setRowFactory(table -> {
            TableRow<JobStatus> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        jobs.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            JobStatus job = jobs.getFocusModel().getFocusedItem();
            if (event.getCode() == KeyCode.ENTER && job != null) {
                event.consume();
                open.accept(job);
            }
        });
    }
}
