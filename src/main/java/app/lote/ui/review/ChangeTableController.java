package app.lote.ui.review;

import app.lote.ui.kit.controls.Bind;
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
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** Pages of changes with old, new, cost and margin, and a tick box for each. Ticks last from page to page. */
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
    private TableColumn<Review.Line, String> field;

    @FXML
    private TableColumn<Review.Line, String> before;

    @FXML
    private TableColumn<Review.Line, String> after;

    @FXML
    private TableColumn<Review.Line, String> percent;

    @FXML
    private TableColumn<Review.Line, String> cost;

    @FXML
    private TableColumn<Review.Line, String> margin;

    @FXML
    private TableColumn<Review.Line, String> reason;

    @FXML
    private Label working;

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
        WrappingCell.fill(name, ChangeTableController::nameWithCode);
        TextCell.fill(field, Review.Line::field);
        TextCell.fill(before, line -> line.difference().before());
        TextCell.fill(after, line -> line.difference().after());
        TextCell.fill(percent, line -> line.difference().percent());
        TextCell.fill(cost, Review.Line::cost);
        WrappingCell.fill(margin, Review.Line::margin);
        WrappingCell.fill(reason, Review.Line::reason);
        // A price's working is too long for a cell, so it shows for the selected line, or else for the first.
        Bind.line(
                working,
                pager.page()
                        .flatMap(page -> changes.getSelectionModel()
                                .selectedItemProperty()
                                .orElse(
                                        page.items().isEmpty()
                                                ? null
                                                : page.items().get(0)))
                        .map(line -> line.working().isEmpty() ? "" : line.sku() + " · " + line.working()));

        root.getChildren().add(context.load(new PagerController<>(context.texts(), pager, changes)));
        pager.showIfAny(field, line -> !line.field().isEmpty());
        pager.showIfAny(percent, line -> !line.difference().percent().isEmpty());
        pager.showIfAny(cost, line -> !line.cost().isEmpty());
        pager.showIfAny(margin, line -> !line.margin().isEmpty());
        pager.showIfAny(reason, line -> !line.reason().isEmpty());
    }

    private static String nameWithCode(Review.Line line) {
        return Stream.of(line.name(), line.sku())
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
