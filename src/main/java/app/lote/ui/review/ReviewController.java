package app.lote.ui.review;

import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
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

    public ReviewController(ScreenContext context, Review review) {
        this.context = context;
        this.review = review;
        pager = new Pager<>(context.asyncAction());
        answering = context.asyncAction();
    }

    @FXML
    void initialize() {
        root.getChildren().add(context.load(new ChangeTableController(context, pager, ticked)));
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
                codes -> ticked.set(TickColumn.with(ticked.get(), codes, false)));
    }
}
