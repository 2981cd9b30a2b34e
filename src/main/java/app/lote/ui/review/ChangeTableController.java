package app.lote.ui.review;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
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

    /** The ticks, with those keys put on or taken off. */
    public static Set<String> with(Set<String> ticks, Collection<String> keys, boolean on) {
        Set<String> next = new HashSet<>(ticks);
        keys.forEach(on ? next::add : next::remove);
        return next;
    }

    @FXML
    void initialize() {
        SharedWidths.applyTo(changes);
        NodeCell.fill(tick, line -> line.key().isEmpty() ? null : tickBox(line));
        WrappingCell.fill(name, line -> line.sku().isEmpty() ? context.text("ui.review.unlisted") : line.name());
        TextCell.fill(sku, Review.Line::sku);
        TextCell.fill(field, Review.Line::field);
        TextCell.fill(before, line -> line.difference().before());
        TextCell.fill(after, line -> line.difference().after());
        TextCell.fill(percent, line -> line.difference().percent());
        WrappingCell.fill(reason, Review.Line::reason);
        root.getChildren().add(context.load(new PagerController<>(context.texts(), pager, changes)));
        showIfUsed(field, Review.Line::field);
        showIfUsed(reason, Review.Line::reason);
        bindTicks();
    }

    private void showIfUsed(TableColumn<Review.Line, String> column, Function<Review.Line, String> text) {
        column.visibleProperty()
                .bind(pager.page()
                        .map(page -> page.items().stream().map(text).anyMatch(cell -> !cell.isEmpty()))
                        .orElse(false));
    }

    private void bindTicks() {
        Bind.action(tickPage, () -> setTicked(keysOnPage(), tickPage.isSelected()));
        Runnable follow = () ->
                tickPage.setSelected(!ticked.get().isEmpty() && ticked.get().containsAll(keysOnPage()));
        ticked.subscribe(any -> {
            follow.run();
            changes.refresh();
        });
        pager.page().subscribe(any -> follow.run());
        changes.setOnKeyPressed(event -> {
            Review.Line line = changes.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && line != null && !line.key().isEmpty()) {
                setTicked(List.of(line.key()), !ticked.get().contains(line.key()));
            }
        });
    }

    private List<String> keysOnPage() {
        return changes.getItems().stream()
                .map(Review.Line::key)
                .filter(key -> !key.isEmpty())
                .toList();
    }

    private Node tickBox(Review.Line line) {
        CheckBox box = new CheckBox();
        box.setId("tick-" + line.sku());
        box.setAccessibleText((line.sku() + " " + line.field()).strip());
        box.setFocusTraversable(false);
        box.setSelected(ticked.get().contains(line.key()));
        Bind.action(box, () -> setTicked(List.of(line.key()), box.isSelected()));
        return box;
    }

    private void setTicked(List<String> keys, boolean on) {
        ticked.set(with(ticked.get(), keys, on));
    }
}
