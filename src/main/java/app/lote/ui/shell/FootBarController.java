package app.lote.ui.shell;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.today.BacklogCard;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * The bar at the foot of the window: the latest notice or else what Lote is doing, and the way to what waits for a shop. With
 * nothing to say it is blank, and keeps its room, so that no news moves a button under the pointer.
 */
final class FootBarController {
    /** The others show it themselves, or have the user busy with something else. */
    private static final Set<Screen> WITH_BACKLOG =
            Set.of(Screen.REPORT, Screen.PRODUCTS, Screen.SUPPLIERS, Screen.HISTORY);

    private final ScreenContext context;
    private final ShellViewModel model;
    private final ObservableList<Notice> notices;

    @FXML
    private Node root;

    @FXML
    private Label status;

    @FXML
    private StackPane notice;

    @FXML
    private Node backlog;

    @FXML
    private Label unsent;

    @FXML
    private Button review;

    FootBarController(ScreenContext context, ShellViewModel model) {
        this.context = context;
        this.model = model;
        this.notices = context.session().notices();
    }

    @FXML
    void initialize() {
        ObservableValue<Notice> latest = context.watch(Bindings.createObjectBinding(
                () -> notices.isEmpty() ? null : notices.get(notices.size() - 1), notices));
        ObservableValue<Boolean> quiet = latest.map(any -> false).orElse(true);
        latest.subscribe(this::show);
        Bind.shown(notice, quiet.map(none -> !none));

        ObservableValue<Verdict> line = model.status();
        Verdict.bind(status, quiet.flatMap(none -> line.map(now -> none || now.tone() == Tone.BAD ? now : null)));
        status.tooltipProperty().bind(line.map(now -> now.tone() == Tone.BAD ? new Tooltip(now.text()) : null));
        root.mouseTransparentProperty()
                .bind(quiet.flatMap(none -> status.visibleProperty()
                        .flatMap(speaks -> backlog.visibleProperty().map(waits -> none && !speaks && !waits))));
        Bind.styled(root, root.mouseTransparentProperty(), "idle");

        ObservableValue<BacklogCard> waiting =
                model.place().flatMap(place -> WITH_BACKLOG.contains(place.screen()) ? model.backlog() : null);
        Bind.shown(backlog, waiting.map(any -> true));
        Bind.line(unsent, quiet.flatMap(none -> none ? waiting.map(card -> card.title(context)) : null));
        Bind.action(
                review,
                () -> waiting.getValue().actions(context).get(0).effect().run());
    }

    /** A notice that a newer one covers is dropped, unless it waits to be closed: then it comes back afterwards. */
    private void show(@Nullable Notice latest) {
        notice.getChildren()
                .setAll(latest == null ? List.of() : List.of(context.load(new NoticeController(context, latest))));
        List<Notice> covered = notices.stream()
                .filter(other -> !other.stays() && !other.equals(latest))
                .toList();
        if (!covered.isEmpty()) {
            Platform.runLater(() -> notices.removeAll(covered));
        }
    }
}
