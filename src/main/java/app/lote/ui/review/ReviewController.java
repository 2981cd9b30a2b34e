package app.lote.ui.review;

import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Shows any {@link Review}. Ticks last from page to page, and with none the buttons answer for all. */
public final class ReviewController {
    /** So few changes are taken in at a glance. */
    private static final int MOST_WITHOUT_SEARCH = 10;

    private final ScreenContext context;
    private final Review review;
    private final Pager<Review.Line> pager;
    private final AsyncAction answering;
    private final AsyncAction searching;
    private final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());

    @FXML
    private VBox root;

    @FXML
    private Label status;

    @FXML
    private Label risks;

    @FXML
    private TextField heldSearch;

    @FXML
    private Label error;

    @FXML
    private Button accept;

    @FXML
    private Button dismiss;

    public ReviewController(ScreenContext context, Review review) {
        this.context = context;
        this.review = review;
        pager = new Pager<>(context.asyncAction());
        answering = context.asyncAction();
        searching = context.asyncAction();
    }

    @FXML
    void initialize() {
        Node table = context.load(new ChangeTableController(context, pager, ticked));
        root.getChildren().add(table);
        ObservableValue<Review.Wording> wording = review.changes().map(Review.Changes::wording);
        Bind.shown(root, wording.map(any -> true));
        Bind.shown(table, wording.map(Review.Wording::hasTable));
        bind(accept, wording.map(Review.Wording::accept), review.accept());
        bind(dismiss, wording.map(Review.Wording::dismiss), review.dismiss());
        Bind.line(error, answering.error());
        Bind.line(risks, wording.map(Review.Wording::risks));
        status.textProperty()
                .bind(review.busy()
                        .flatMap(busy ->
                                wording.map(words -> busy ? context.text("ui.review.busy") : words.consequences())));
        Bind.shown(
                heldSearch,
                review.changes()
                        .flatMap(all -> heldSearch
                                .textProperty()
                                .map(typed -> all.total() > MOST_WITHOUT_SEARCH || !typed.isEmpty())));
        heldSearch.textProperty().subscribe((old, now) -> search());
        review.changes().subscribe(now -> {
            ticked.set(Set.of()); // a ticked change may have left the list, where its tick could not be taken off
            search();
        });
    }

    private void search() {
        Review.Changes changes = review.changes().getValue();
        String typed = heldSearch.getText();
        if (changes != null) {
            searching.latest(() -> changes.search().apply(typed), found -> {
                pager.total().set(found.total());
                pager.show(found.pages());
            });
        }
    }

    /** Either answer can cost money, so neither is the one that Enter gives. */
    private void bind(Button button, ObservableValue<String> code, Consumer<Set<String>> answer) {
        button.textProperty()
                .bind(code.flatMap(label -> ticked.flatMap(codes -> review.changes()
                        .map(all -> codes.isEmpty()
                                ? context.text(label + ".all", all.total())
                                : context.text(label + ".ticked", codes.size())))));
        button.disableProperty()
                .bind(answering.busy().flatMap(sending -> review.busy().map(busy -> busy || sending)));
        Bind.action(button, () -> {
            if (!ticked.get().isEmpty()) {
                give(answer);
                return;
            }
            Review.Changes all = review.changes().getValue();
            context.ask(context.text(code.getValue(), all.total()))
                    .saying((all.wording().risks() + "\n\n" + all.wording().consequences()).strip())
                    .orElse(context.text("ui.cancel"))
                    .offer(button.getText(), () -> give(answer))
                    .show();
        });
    }

    private void give(Consumer<Set<String>> answer) {
        answering.submit(
                ticked::get,
                codes -> {
                    answer.accept(codes);
                    return codes;
                },
                codes -> ticked.set(TickColumn.with(ticked.get(), codes, false)));
    }
}
