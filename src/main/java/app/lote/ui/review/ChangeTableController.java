package app.lote.ui.review;

import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** Pages of changes with old, new and percent, and a tick box for each. Ticks last from page to page. */
public final class ChangeTableController {
    private final ScreenContext context;
    private final Pager<Review.Line> pager;
    private final ObjectProperty<Set<String>> ticked;

    @FXML
    private VBox root;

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
    private TableColumn<Review.Line, String> field;

    @FXML
    private TableColumn<Review.Line, String> before;

    @FXML
    private TableColumn<Review.Line, String> after;

    @FXML
    private TableColumn<Review.Line, String> percent;

    @FXML
    private TableColumn<Review.Line, String> reason;

    /** {@code ticked} holds the keys of the ticked lines. */
    public ChangeTableController(ScreenContext context, Pager<Review.Line> pager, ObjectProperty<Set<String>> ticked) {
        this.context = context;
        this.pager = pager;
        this.ticked = ticked;
    }

    @FXML
    void initialize() {
        SharedWidths.applyTo(changes);
        new TickColumn<>(changes, ticked, Review.Line::key, line -> (line.sku() + " " + line.field()).strip())
                .bind(tick, tickPage);
        // The working of a price needs room, so the code then shares the product's column.
        ObservableValue<Boolean> worked = pager.page()
                .map(page ->
                        page.items().stream().anyMatch(line -> !line.working().isEmpty()))
                .orElse(false);
        sku.visibleProperty().bind(worked.map(any -> !any));
        worked.subscribe(any -> reason.setPrefWidth(any ? 400 : 200));
        WrappingCell.fill(name, line -> worked.getValue() ? nameWithCode(line) : line.name());
        TextCell.fill(sku, Review.Line::sku);
        TextCell.fill(field, Review.Line::field);
        TextCell.fill(before, line -> line.difference().before());
        TextCell.fill(after, line -> line.difference().after());
        TextCell.fill(percent, line -> line.difference().percent());
        WrappingCell.fill(
                reason, line -> line.working().isEmpty() ? line.reason() : line.reason() + ". " + line.working());

        root.getChildren().add(context.load(new PagerController<>(context.texts(), pager, changes)));
        pager.showIfAny(field, line -> !line.field().isEmpty());
        pager.showIfAny(reason, line -> !line.reason().isEmpty());
    }

    private static String nameWithCode(Review.Line line) {
        return Stream.of(line.name(), line.sku())
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
