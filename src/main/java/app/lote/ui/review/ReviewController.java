package app.lote.ui.review;

import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** Shows any {@link Review}. Ticks last from page to page, and with none the buttons answer for all. */
public final class ReviewController {
    private final ScreenContext context;
    private final Review review;
    private final Pager<Review.Line> pager;
    private final AsyncAction answering;
    private final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());

    @FXML
    private VBox root;

    @FXML
    private Label status;

    @FXML
    private Label error;

    @FXML
    private Button accept;

    @FXML
    private Button dismiss;

    @FXML
    private TableView<Review.Line> changes;

    @FXML
    private TableColumn<Review.Line, Review.Line> tick;

    @FXML
    private CheckBox tickPage;

    @FXML
    private TableColumn<Review.Line, String> name;

    @FXML
    private TableColumn<Review.Line, String> sku;

    @FXML
    private TableColumn<Review.Line, String> before;

    @FXML
    private TableColumn<Review.Line, String> after;

    @FXML
    private TableColumn<Review.Line, String> percent;

    @FXML
    private TableColumn<Review.Line, String> reason;

    public ReviewController(ScreenContext context, Review review) {
        this.context = context;
        this.review = review;
        pager = new Pager<>(context.errand());
        answering = context.errand();
    }

    @FXML
    void initialize() {
        changes.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        NodeCell.fill(tick, this::tickBox);
        WrappingCell.fill(name, Review.Line::name);
        TextCell.fill(sku, Review.Line::sku);
        TextCell.fill(before, line -> line.difference().before());
        TextCell.fill(after, line -> line.difference().after());
        TextCell.fill(percent, line -> line.difference().percent());
        WrappingCell.fill(reason, Review.Line::reason);
        root.getChildren().add(context.load(new PagerController<>(context.texts(), pager, changes)));
        bindTicks();
        bind(accept, review.accept());
        bind(dismiss, review.dismiss());
        Bind.line(error, answering.error());
        status.textProperty()
                .bind(review.busy().map(busy -> context.text(busy ? "ui.review.busy" : "ui.review.about")));
        pager.total().bind(review.total());
        pager.show(review.pages());
        review.total().subscribe((old, now) -> {
            ticked.set(Set.of()); // a ticked change may have left the list, where its tick could not be taken off
            pager.reload();
        });
    }

    private void bindTicks() {
        Bind.action(tickPage, () -> setTicked(codesOnPage(), tickPage.isSelected()));
        Runnable follow = () ->
                tickPage.setSelected(!ticked.get().isEmpty() && ticked.get().containsAll(codesOnPage()));
        ticked.subscribe(any -> {
            follow.run();
            changes.refresh();
        });
        pager.page().subscribe(any -> follow.run());
        changes.setOnKeyPressed(event -> {
            Review.Line line = changes.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && line != null) {
                setTicked(List.of(line.sku()), !ticked.get().contains(line.sku()));
            }
        });
    }

    private List<String> codesOnPage() {
        return changes.getItems().stream().map(Review.Line::sku).toList();
    }

    private Node tickBox(Review.Line line) {
        CheckBox box = new CheckBox();
        box.setId("tick-" + line.sku());
        box.setAccessibleText(line.sku());
        box.setFocusTraversable(false);
        box.setSelected(ticked.get().contains(line.sku()));
        Bind.action(box, () -> setTicked(List.of(line.sku()), box.isSelected()));
        return box;
    }

    private void setTicked(List<String> codes, boolean on) {
        Set<String> next = new HashSet<>(ticked.get());
        codes.forEach(on ? next::add : next::remove);
        ticked.set(next);
    }

    private void bind(Button button, Review.Answer answer) {
        button.textProperty()
                .bind(ticked.flatMap(codes -> review.total()
                        .map(total -> codes.isEmpty()
                                ? context.text(answer.code() + ".all", total)
                                : context.text(answer.code() + ".ticked", codes.size()))));
        button.disableProperty()
                .bind(answering.busy().flatMap(sending -> review.busy().map(busy -> busy || sending)));
        Bind.action(button, () -> {
            if (!ticked.get().isEmpty()) {
                give(answer);
                return;
            }
            context.ask(context.text(answer.code(), review.total().getValue()))
                    .orElse(context.text("ui.cancel"))
                    .suggest(button.getText(), () -> give(answer))
                    .show();
        });
    }

    private void give(Review.Answer answer) {
        answering.submit(
                ticked::get,
                codes -> {
                    answer.effect().accept(codes);
                    return codes;
                },
                codes -> setTicked(List.copyOf(codes), false));
    }
}
