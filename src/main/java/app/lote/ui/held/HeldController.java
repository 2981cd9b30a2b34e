package app.lote.ui.held;

import app.lote.model.change.FieldKey;
import app.lote.model.job.JobStatus;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.SearchField;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Move;
import app.lote.ui.kit.table.PagerBar;
import app.lote.ui.kit.table.TickColumn;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** The review of the changes that one job has held. */
public final class HeldController {
    /** So few changes are taken in at a glance. */
    private static final int MOST_WITHOUT_SEARCH = 10;

    private final ScreenContext context;
    private final HeldViewModel model;

    @FXML
    private Label status;

    @FXML
    private Label risks;

    @FXML
    private SearchField heldSearch;

    @FXML
    private Label error;

    @FXML
    private Button accept;

    @FXML
    private Button dismiss;

    @FXML
    private VBox list;

    @FXML
    private TableView<HeldLine> changes;

    @FXML
    private Label working;

    public HeldController(ScreenContext context, ObservableValue<JobStatus> job) {
        this.context = context;
        this.model = new HeldViewModel(context, job);
    }

    @FXML
    void initialize() {
        ObservableValue<HeldViewModel.Waiting> waiting = model.waiting();
        ObservableValue<Boolean> wholeList = waiting.map(HeldViewModel.Waiting::isWholeList);
        Bind.shown(list, wholeList.map(whole -> !whole));
        Bind.shown(accept.getParent(), waiting.map(any -> true));
        bind(accept, wholeList.map(whole -> whole ? "ui.review.accept-list" : "ui.review.accept"), model::accept);
        bind(dismiss, wholeList.map(whole -> whole ? "ui.review.dismiss-list" : "ui.review.dismiss"), model::dismiss);
        Bind.line(error, model.error());
        Bind.line(risks, waiting.map(HeldViewModel.Waiting::risks));
        status.textProperty()
                .bind(model.isBusy()
                        .flatMap(busy ->
                                waiting.map(now -> busy ? context.text("ui.review.busy") : now.consequences())));
        Bind.shown(
                heldSearch,
                waiting.flatMap(now -> heldSearch
                        .textProperty()
                        .map(typed -> now.all().size() > MOST_WITHOUT_SEARCH || !typed.isEmpty())));
        model.search.bind(heldSearch.words());
        heldSearch.leadTo(changes);
        bindTable();

        // A price's working is too long for a cell, so it shows for the selected line, or else for the first.
        Bind.line(
                working,
                model.pager
                        .page()
                        .flatMap(page -> changes.getSelectionModel()
                                .selectedItemProperty()
                                .orElse(
                                        page.items().isEmpty()
                                                ? null
                                                : page.items().get(0)))
                        .map(line -> line.working() == null
                                ? ""
                                : line.sku() + " · " + context.texts().get(line.working())));
    }

    private void bindTable() {
        HeldWording wording = new HeldWording(context.texts());
        DataTable<HeldLine> table = new DataTable<>(context.texts(), changes);
        new TickColumn<>(table, model.ticked, HeldLine::sku, line -> (line.sku() + " " + fieldOf(line)).strip())
                .add("ui.review.tick-page", line -> true);
        table.code(HeldLine::sku).optional();
        table.text("ui.column.product", line -> wording.name(line.held()))
                .wrapping()
                .optional();
        table.costMove(HeldLine::cost, false);
        table.text("ui.column.field", this::fieldOf).whole().optional();
        // Prices read as in a report. Stocks and ties need columns that say "Now" and "New".
        Function<HeldLine, Move> other =
                line -> model.waiting().getValue().onlyPrices() ? Move.NONE : wording.move(line.held());
        table.priceMove(line -> model.waiting().getValue().onlyPrices() ? wording.move(line.held()) : Move.NONE);
        table.value("ui.column.now", line -> other.apply(line).before()).optional();
        table.value("ui.column.new", line -> other.apply(line).after()).optional();
        table.percent("ui.column.change", line -> other.apply(line).percent());
        table.marginMove(line -> line.held().marginNow(), line -> line.held().marginIfAccepted());
        table.text("ui.column.reason", line -> wording.briefly(line.held().why().message()))
                .wrapping()
                .styled("reason");
        list.getChildren().add(new PagerBar<>(table, model.pager, HeldLine::held));
    }

    /** Empty where a price is all that a line can be about. */
    private String fieldOf(HeldLine line) {
        FieldKey field = line.held().field();
        return field.isVisible() && model.waiting().getValue().hasStock()
                ? context.texts().get(field.label())
                : "";
    }

    /**
     * Either answer can cost money, so neither is the one that Enter gives. The code is that of the question before answering
     * for all and, followed by ".ticked" or ".all", of the button.
     */
    private void bind(Button button, ObservableValue<String> code, Runnable answer) {
        button.textProperty()
                .bind(code.flatMap(label -> model.ticked.flatMap(codes -> model.waiting()
                        .map(now -> codes.isEmpty()
                                ? context.text(label + ".all", now.all().size())
                                : context.text(label + ".ticked", codes.size())))));
        button.disableProperty().bind(model.cannotAnswer());
        Bind.action(button, () -> {
            if (!model.ticked.get().isEmpty()) {
                answer.run();
                return;
            }
            HeldViewModel.Waiting now = model.waiting().getValue();
            context.ask(context.text(code.getValue(), now.all().size()))
                    .saying((now.risks() + "\n\n" + now.consequences()).strip())
                    .orElse(context.text("ui.cancel"))
                    .offer(button.getText(), answer)
                    .show();
        });
    }
}
