package app.lote.ui.ties;

import app.lote.model.naming.NamedProduct;
import app.lote.model.naming.Suggestion;
import app.lote.model.supplier.Supplier;
import app.lote.text.Message;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.TickColumn;
import app.lote.ui.ties.UnmatchedViewModel.Shown;
import app.lote.ui.ties.UnmatchedViewModel.View;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** "Not in your catalog": a supplier's offers that have no product, to be tied, added or ignored with one key each. */
public final class UnmatchedController {
    /** How many rows stay in view above the selected one. */
    private static final int ROWS_ABOVE = 2;

    private final ScreenContext context;
    private final UnmatchedViewModel model;
    private final ObservableValue<View> view;

    /** A key that is held down repeats, and would decide on offers that nobody has seen. */
    private @Nullable KeyCode heldKey;

    private View inTable = View.OPEN;

    @FXML
    private VBox root;

    @FXML
    private ToggleButton likelyOffers;

    @FXML
    private ToggleButton openOffers;

    @FXML
    private ToggleButton ignoredOffers;

    @FXML
    private Label lastStep;

    @FXML
    private Button takeBack;

    @FXML
    private Label limits;

    @FXML
    private Label error;

    @FXML
    private TableView<Suggestion> offers;

    @FXML
    private Label placeholder;

    @FXML
    private StackPane detail;

    @FXML
    private Label hint;

    @FXML
    private Button skip;

    @FXML
    private Button ignore;

    @FXML
    private Button add;

    @FXML
    private Button unignore;

    @FXML
    private Button tieLikely;

    public UnmatchedController(ScreenContext context, Supplier supplier) {
        this.context = context;
        this.model = new UnmatchedViewModel(context, supplier);
        this.view = model.shown().map(Shown::view);
    }

    @FXML
    void initialize() {
        CandidatesController candidates = new CandidatesController(
                context, model, offers.getSelectionModel().selectedItemProperty(), offers::requestFocus);
        detail.getChildren().add(context.load(candidates));
        Bind.shown(
                detail,
                model.shown().map(now -> now.view() == View.OPEN && !now.rows().isEmpty()));
        Bind.line(limits, model.limits());
        Bind.line(error, model.loading().error());
        placeholder
                .textProperty()
                .bind(model.loading().busy().map(busy -> context.text(busy ? "naming.comparing" : "naming.all-done")));
        bindViews();
        DataTable<Suggestion> table = bindColumns();
        hint.textProperty()
                .bind(view.flatMap(now -> table.amounts()
                        .note()
                        .map(note -> now == View.LIKELY ? note + ". " : "")
                        .orElse("")
                        .map(note -> note + context.text("naming.hint." + now.key()))));
        bindButtons();
        offers.addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, candidates));
        root.addEventFilter(KeyEvent.KEY_RELEASED, event -> heldKey = null);
        offers.focusedProperty().subscribe(() -> heldKey = null);
        model.shown().subscribe(now -> show(table, now));
        context.navigator().tellsOfOffers(context.showing());
        model.load();
    }

    private void bindViews() {
        Map.of(View.LIKELY, likelyOffers, View.OPEN, openOffers, View.IGNORED, ignoredOffers)
                .forEach((own, button) -> {
                    model.shown().subscribe(now -> {
                        int count = now.counts().getOrDefault(own, 0);
                        button.setText(context.text("naming.view." + own.key(), count));
                        button.setSelected(now.view() == own);
                        button.setDisable(count == 0 && own != View.OPEN);
                    });
                    Bind.action(button, () -> {
                        button.setSelected(true);
                        model.show(own);
                        offers.requestFocus();
                    });
                });
    }

    private DataTable<Suggestion> bindColumns() {
        DataTable<Suggestion> table = new DataTable<>(context.texts(), offers);
        new TickColumn<>(table, model.ticked(), Suggestion::code, Suggestion::code).add("naming.tick-all", row -> true);
        table.code(Suggestion::code).shownWhile(view.map(now -> now != View.OPEN));
        table.text("naming.column.offer", row -> row.offer().name()).wrapping();
        table.text(
                        "naming.column.product",
                        row -> row.candidates().isEmpty() ? null : bestOf(row).name())
                .drawnWrapping(row -> row.candidates().isEmpty()
                        ? null
                        : new MarkedNameFlow(bestOf(row).name(), row.offer().name()))
                .shownWhile(is(View.LIKELY));
        table.number("ui.column.cost", row -> worded(row.offer().listedCost()))
                .shownWhile(view.map(now -> now != View.OPEN));
        table.value(
                        "naming.column.price",
                        row -> row.candidates().isEmpty() ? null : bestOf(row).price())
                .shownWhile(is(View.LIKELY));
        return table;
    }

    private void bindButtons() {
        ObservableValue<String> latest = model.steps().latest();
        lastStep.textProperty().bind(latest);
        takeBack.disableProperty()
                .bind(lastStep.textProperty().isEmpty().or(model.loading().busy()));
        bind(takeBack, model.steps()::takeBack);
        bind(skip, View.OPEN, () -> select(offers.getSelectionModel().getSelectedIndex() + 1));
        bind(ignore, View.OPEN, () -> model.ignore(chosen()));
        bind(add, View.OPEN, () -> model.add(chosen()));
        bind(unignore, View.IGNORED, () -> model.unignore(chosen()));
        bind(tieLikely, View.LIKELY, model::tieTicked);
        Map.of(ignore, "naming.ignore", add, "naming.add", unignore, "naming.unignore", tieLikely, "naming.tie-likely")
                .forEach((button, text) ->
                        button.textProperty().bind(model.ticked().map(codes -> context.text(text, codes.size()))));
    }

    private void bind(Button button, View in, Runnable effect) {
        Bind.shown(button, is(in));
        BooleanBinding nothingChosen = in == View.LIKELY
                ? model.ticked().isEqualTo(Set.of())
                : offers.getSelectionModel().selectedItemProperty().isNull();
        button.disableProperty().bind(nothingChosen.or(model.loading().busy()));
        bind(button, effect);
    }

    /** The keys work in the table, so a click leaves the keyboard there. */
    private void bind(Button button, Runnable effect) {
        Bind.action(button, () -> {
            offers.requestFocus();
            effect.run();
        });
    }

    private void press(KeyEvent event, CandidatesController candidates) {
        KeyCode key = event.getCode();
        if (event.isAltDown() || (event.isShortcutDown() && key != KeyCode.Z)) {
            return;
        }
        View now = view.getValue();
        Button ignoring = now == View.IGNORED ? unignore : ignore;
        Button button = switch (key) {
            case Z -> takeBack;
            case A -> add;
            case ENTER -> tieLikely;
            default -> key.getName().equals(context.text("naming.ignore.key")) ? ignoring : null;
        };
        String keyName = key.getName();
        int digit = key.isDigitKey() && now == View.OPEN ? keyName.charAt(keyName.length() - 1) - '0' : 0;
        if (digit > 0 || (button != null && button.isVisible())) {
            event.consume();
            boolean repeats = key == heldKey;
            heldKey = key;
            if (!repeats && button != null) {
                button.fire();
            } else if (!repeats) {
                candidates.tie(digit);
            }
        }
    }

    private void show(DataTable<Suggestion> table, Shown now) {
        int index = inTable == now.view() ? offers.getSelectionModel().getSelectedIndex() : 0;
        inTable = now.view();
        offers.getSelectionModel().clearSelection();
        table.show(now.rows());
        select(IntStream.range(0, now.rows().size())
                .filter(row -> now.rows().get(row).code().equals(now.focus()))
                .findFirst()
                .orElse(index));
    }

    private void select(int wanted) {
        int index = Math.max(0, Math.min(wanted, offers.getItems().size() - 1));
        offers.getSelectionModel().select(index);
        offers.scrollTo(Math.max(0, index - ROWS_ABOVE));
    }

    /** The codes of the ticked offers or, with none, of the selected one. */
    private List<String> chosen() {
        Set<String> ticked = model.ticked().get();
        return ticked.isEmpty()
                ? List.of(offers.getSelectionModel().getSelectedItem().code())
                : offers.getItems().stream()
                        .map(Suggestion::code)
                        .filter(ticked::contains)
                        .toList();
    }

    private ObservableValue<Boolean> is(View wanted) {
        return view.map(now -> now == wanted);
    }

    private String worded(@Nullable Message amount) {
        return amount == null ? "" : context.texts().get(amount);
    }

    private static NamedProduct bestOf(Suggestion row) {
        return row.candidates().get(0).product();
    }
}
