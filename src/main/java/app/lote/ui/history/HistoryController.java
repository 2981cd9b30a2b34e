package app.lote.ui.history;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.FoundJob;
import app.lote.model.job.JobQuery;
import app.lote.model.job.JobStatus;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.SearchField;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.PagerBar;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every job, the newest first. A click or Enter opens its report. */
public final class HistoryController {
    private final ScreenContext context;
    private final HistoryViewModel model;

    @FXML
    private VBox root;

    @FXML
    private SearchField historySearch;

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
    private Label none;

    public HistoryController(ScreenContext context) {
        this.context = context;
        this.model = new HistoryViewModel(context);
    }

    @FXML
    void initialize() {
        historySearch.words().bindBidirectional(model.search);
        historySearch.leadTo(jobs);
        Bind.choice(kind, JobQuery.Kind.values(), model.kind, context.texts(), "today.history.kind.");
        Bind.choice(outcome, JobQuery.Outcome.values(), model.outcome, context.texts(), "today.history.outcome.");
        Bind.choice(period, JobQuery.Period.values(), model.period, context.texts(), "today.history.period.");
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
    }

    private void bindColumns() {
        DataTable<FoundJob> table = new DataTable<>(context.texts(), jobs);
        table.number("today.history.number", row -> Long.toString(row.job().id()));
        table.text("today.history.time", row -> new JobWording(row.job(), context).time())
                .whole();
        table.text("", row -> null).fixed(30).drawn(row -> markOf(row.job()));
        table.text("ui.column.field", row -> titleOf(row) + ": " + outcomeOf(row))
                .drawnWrapping(row -> new VBox(new Prose(titleOf(row)), new Prose(outcomeOf(row), "hint")));
        table.text("ui.catalog", row -> context.catalogName(row.job().catalog()))
                .shownWhile(model.pager()
                        .page()
                        .map(page -> page.items().stream()
                                        .map(row -> row.job().catalog())
                                        .distinct()
                                        .count()
                                > 1));
        table.onOpen(1, this::open);
        root.getChildren()
                .add(new PagerBar<>(table, model.pager(), row -> row.job().id()));
    }

    private String titleOf(FoundJob row) {
        return row.folded() == 0
                ? UserText.oneLine(new JobWording(row.job(), context).title())
                : context.text(
                        "costs.steps", requireNonNull(row.job().supplier()).name(), row.folded() + 1);
    }

    private String outcomeOf(FoundJob row) {
        return row.folded() == 0
                ? UserText.oneLine(new JobWording(row.job(), context)
                        .status(context.lote().clock().instant())
                        .replace("\n", " · "))
                : context.text("costs.steps.hint");
    }

    private Node markOf(JobStatus job) {
        JobWording wording = new JobWording(job, context);
        FontIcon icon = new FontIcon(wording.icon());
        icon.getStyleClass().add("mark");
        wording.tone().applyTo(icon);
        return icon;
    }

    /** Unlike its card's Review, a row never starts a new review of the shop. */
    private void open(FoundJob row) {
        JobStatus job = row.job();
        if (row.folded() > 0) {
            model.unfold(requireNonNull(job.supplier()));
        } else if (job.isDryRun()) {
            new JobCommands(context).look(job);
        } else {
            context.navigator().showReport(job.id());
        }
    }
}
