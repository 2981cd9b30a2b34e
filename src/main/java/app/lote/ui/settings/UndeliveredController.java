package app.lote.ui.settings;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Delivery;
import app.lote.service.callback.Outbox;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.ActionRow;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The results that have not arrived. The panel is there only while there are some. */
final class UndeliveredController {
    private static final int MOST_SHOWN = 20;

    private final ScreenContext context;

    @FXML
    private Node root;

    @FXML
    private Label heading;

    @FXML
    private VBox deliveries;

    UndeliveredController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        ObservableValue<List<Delivery>> failed =
                context.watch(context.queue().snapshot()).map(QueueSnapshot::undelivered);
        Bind.shown(root, failed.map(all -> !all.isEmpty()));
        heading.textProperty().bind(failed.map(all -> context.text("ui.activity.undelivered", all.size())));
        failed.subscribe(all -> deliveries
                .getChildren()
                .setAll(all.stream().limit(MOST_SHOWN).map(this::line).toList()));
    }

    private Node line(Delivery delivery) {
        Label text = new Prose(context.text(
                "callback.line",
                Long.toString(delivery.jobId()),
                delivery.shownDestination(),
                requireNonNull(delivery.error()),
                delivery.attempts()));
        Outbox outbox = context.lote().outbox();
        return new ActionRow(
                text,
                button("ui.undelivered.send", delivery, outbox::send),
                button("ui.undelivered.discard", delivery, outbox::discard));
    }

    private Node button(String label, Delivery delivery, Consumer<Delivery> work) {
        return new LabelledAction(context.text(label), () -> context.request(() -> work.accept(delivery)))
                .buttonOn(delivery.shownDestination(), context.texts());
    }
}
