package app.lote.ui.shops;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.ShopField;
import app.lote.ui.activity.JobCardController;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.review.ChangeTableController;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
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
    private CheckBox held;

    @FXML
    private CheckBox prices;

    @FXML
    private CheckBox stocks;

    @FXML
    private VBox skippedPart;

    @FXML
    private TableView<Problem> skipped;

    @FXML
    private TableColumn<Problem, String> code;

    @FXML
    private TableColumn<Problem, String> why;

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
        bindGroup(held, ShopReviewViewModel.Result::heldKeys, "shopui.review.held-group");
        bindGroup(prices, found -> found.keysOf(ShopField.PRICE), "shopui.prices");
        bindGroup(stocks, found -> found.keysOf(ShopField.STOCK), "shopui.stocks");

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
        if (found.rows().isEmpty()) {
            return context.text("shopui.review.nothing");
        }
        int count = found.heldKeys().size();
        return count > 0 ? context.text("shopui.review.held", count) : context.text("shopui.review.about");
    }

    private void askToDismiss() {
        int count = model.unwanted().getValue().size();
        context.ask(context.text("shopui.review.dismiss.heading", count))
                .saying(context.text("shopui.review.dismiss.text"))
                .orElse(context.text("ui.cancel"))
                .suggest(context.text("ui.action.dismiss"), model::dismissUnwanted)
                .show();
    }

    private void bindParts() {
        Node changes = context.load(new ChangeTableController(context, model.changes(), model.ticked));
        result.getChildren().add(changes);
        SharedWidths.applyTo(skipped);
        TextCell.fill(code, Problem::sku);
        WrappingCell.fill(why, problem -> context.texts().get(problem.message()));
        skippedPart.getChildren().add(context.load(new PagerController<>(context.texts(), model.skipped(), skipped)));

        ToggleGroup parts = new ToggleGroup();
        for (ToggleButton part : List.of(showChanges, showSkipped)) {
            part.setToggleGroup(parts);
            Bind.action(part, () -> part.setSelected(true));
        }
        Bind.shown(changes, showChanges.selectedProperty());
        Bind.shown(skippedPart, showSkipped.selectedProperty());
        model.result().subscribe((before, found) -> {
            showChanges.setText(
                    context.text("shopui.review.changes", found.rows().size()));
            showSkipped.setText(context.text("shopui.review.skipped", found.skipped()));
            parts.selectToggle(found.rows().isEmpty() && found.skipped() > 0 ? showSkipped : showChanges);
        });
    }

    /** The box ticks or unticks all the rows of a group, on every page. */
    private void bindGroup(CheckBox box, Function<ShopReviewViewModel.Result, List<String>> group, String label) {
        ObservableValue<List<String>> keys = model.result().map(group).orElse(List.of());
        box.textProperty().bind(keys.map(all -> context.text(label, all.size())));
        Bind.shown(box, keys.flatMap(all -> showChanges.selectedProperty().map(shown -> shown && !all.isEmpty())));
        Runnable follow = () -> {
            long count = keys.getValue().stream()
                    .filter(model.ticked.get()::contains)
                    .count();
            box.setSelected(count == keys.getValue().size());
            box.setIndeterminate(count > 0 && !box.isSelected());
        };
        keys.subscribe(any -> follow.run());
        model.ticked.subscribe(any -> follow.run());
        Bind.action(box, () -> model.tick(keys.getValue(), box.isSelected()));
    }
}
