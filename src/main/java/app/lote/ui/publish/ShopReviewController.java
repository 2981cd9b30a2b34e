package app.lote.ui.publish;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.ReviewRow;
import app.lote.ui.jobs.JobCardController;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.SearchField;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.PagerBar;
import app.lote.ui.kit.table.Sorting;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What would be sent to a shop and what is left alone, with the one button that sends it. */
public final class ShopReviewController {
    private final ScreenContext context;
    private final ShopReviewViewModel model;

    @FXML
    private Button back;

    @FXML
    private Label heading;

    @FXML
    private Label about;

    @FXML
    private StackPane card;

    @FXML
    private Label error;

    @FXML
    private VBox result;

    @FXML
    private ToggleButton showChanges;

    @FXML
    private ToggleButton showSkipped;

    @FXML
    private Node summary;

    @FXML
    private GridPane totals;

    @FXML
    private GridPane suppliers;

    @FXML
    private ScrollPane suppliersPane;

    @FXML
    private SearchField reviewSearch;

    @FXML
    private HBox tools;

    @FXML
    private TableView<ReviewRow> changes;

    @FXML
    private Label showing;

    @FXML
    private Label ticks;

    @FXML
    private VBox skippedPart;

    @FXML
    private TableView<Problem> skipped;

    @FXML
    private Node footer;

    @FXML
    private Button dismiss;

    @FXML
    private Button send;

    public ShopReviewController(ScreenContext context, long dryRun) {
        this.context = context;
        this.model = new ShopReviewViewModel(context, dryRun);
    }

    @FXML
    void initialize() {
        heading.textProperty().bind(model.job().map(job -> new JobWording(job, context).title()));
        Bind.line(
                about,
                model.job()
                        .flatMap(job -> model.result()
                                .map(this::about)
                                .orElse(job.state() == JobState.SUCCEEDED ? context.text("ui.loading") : "")));
        Bind.action(back, context.navigator()::back);
        Bind.line(error, model.error());
        Bind.shown(card, model.job().map(job -> job.state() != JobState.SUCCEEDED));
        model.job()
                .map(JobStatus::id)
                .subscribe((before, id) -> card.getChildren().setAll(JobCardController.inReport(context, model.job())));
        Bind.shown(result, model.result().map(any -> true));
        bindParts();
        bindSummary();
        ticks.textProperty()
                .bind(model.result()
                        .flatMap(found -> model.ticked.flatMap(keys -> model.riskyTicks()
                                .map(risky -> describeTicks(found.rows().size() - keys.size(), risky)))));

        Bind.shown(footer, model.result().map(found -> !found.rows().isEmpty()));
        send.textProperty()
                .bind(model.job()
                        .map(JobStatus::shop)
                        .flatMap(shop -> model.ticked.map(
                                keys -> context.text("shopui.review.send", keys.size(), shop.name()))));
        send.disableProperty().bind(model.ticked.map(Set::isEmpty));
        Bind.action(send, model::send);
        Bind.line(
                dismiss,
                model.unwanted().map(rows -> rows.isEmpty() ? "" : context.text("shopui.review.dismiss", rows.size())));
        Bind.action(dismiss, this::askToDismiss);
    }

    private String about(ShopReviewViewModel.Result found) {
        long risky = found.rows().stream().filter(ReviewRow::isRisky).count();
        if (risky > 0) {
            return context.text("publishing.risky", risky);
        }
        return context.text(found.rows().isEmpty() ? "shopui.review.nothing" : "shopui.review.about");
    }

    /** It tells of the rows that a search or a filter hides too. */
    private String describeTicks(int unticked, long risky) {
        return (context.text("publishing.ticks.risky", risky) + " "
                        + context.text("publishing.ticks.left-out", unticked) + " "
                        + context.text("publishing.ticks.undo"))
                .strip()
                .replace("  ", " ");
    }

    private void askToDismiss() {
        int count = model.unwanted().getValue().size();
        context.ask(context.text("shopui.review.dismiss.heading", count))
                .saying(context.text("shopui.review.dismiss.text"))
                .orElse(context.text("ui.cancel"))
                .offer(context.text("ui.action.dismiss"), model::dismissUnwanted)
                .show();
    }

    private void bindParts() {
        DataTable<Problem> leftAlone = new DataTable<>(context.texts(), skipped);
        leftAlone.code(Problem::sku);
        leftAlone
                .text("ui.column.reason", problem -> context.texts().get(problem.message()))
                .wrapping();
        skippedPart.getChildren().add(new PagerBar<>(leftAlone, model.skipped(), problem -> problem));

        ToggleGroup parts = new ToggleGroup();
        for (ToggleButton part : List.of(showChanges, showSkipped)) {
            part.setToggleGroup(parts);
            Bind.action(part, () -> part.setSelected(true));
        }
        Stream.of(changes, tools).forEach(part -> Bind.shown(part, showChanges.selectedProperty()));
        Bind.shown(skippedPart, showSkipped.selectedProperty());
        model.result().subscribe((before, found) -> {
            showChanges.setText(
                    context.text("shopui.review.changes", found.rows().size()));
            showSkipped.setText(context.text("shopui.review.skipped", found.skipped()));
            parts.selectToggle(found.rows().isEmpty() && found.skipped() > 0 ? showSkipped : showChanges);
        });
    }

    private void bindSummary() {
        ReviewSummaryGrid grid = new ReviewSummaryGrid(context.texts(), totals, suppliers, model.filter);
        model.result().subscribe((before, found) -> grid.show(found.tallies()));
        Bind.shown(summary, model.result().map(found -> !found.rows().isEmpty()));
        Bind.shown(suppliersPane, model.result().map(found -> found.tallies().size() > 1));
        // Both grids have the same width, whether or not the suppliers' has a scroll bar beside it.
        totals.maxWidthProperty()
                .bind(Bindings.when(suppliersPane
                                .visibleProperty()
                                .and(suppliers.widthProperty().greaterThan(0)))
                        .then(suppliers.widthProperty())
                        .otherwise(Double.MAX_VALUE));
        // That width changes in the course of a layout, when a request for another one would be lost.
        totals.maxWidthProperty().subscribe((before, now) -> Platform.runLater(totals::requestLayout));
        model.filter.subscribe((before, now) -> showChanges.setSelected(true));
        bindChanges(grid);
    }

    private void bindChanges(ReviewSummaryGrid grid) {
        DataTable<ReviewRow> table = new DataTable<>(context.texts(), changes);
        new ReviewColumns(context.texts(), model).addTo(table);
        Sorting<ReviewRow> sorting = table.sortable();
        tools.getChildren().add(sorting.menu());
        model.shown()
                .flatMap(rows -> sorting.order().map(order -> order.sort(rows)).orElse(rows))
                .subscribe(rows -> {
                    table.show(rows);
                    changes.scrollTo(0);
                });
        model.search.bind(reviewSearch.words());
        reviewSearch.leadTo(changes);
        showing.textProperty()
                .bind(model.filter.flatMap(filter -> model.shown()
                        .flatMap(rows -> table.amounts()
                                .note()
                                .orElse("")
                                .map(currency -> Stream.of(
                                                filter.supplier() == null ? "" : grid.nameOf(filter.supplier()),
                                                filter.group() == null ? "" : grid.nameOf(filter.group()),
                                                context.text("ui.pager.rows", rows.size()),
                                                currency)
                                        .filter(part -> !part.isEmpty())
                                        .collect(Collectors.joining(" · "))))));
    }
}
