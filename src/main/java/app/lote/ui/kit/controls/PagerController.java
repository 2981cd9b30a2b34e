package app.lote.ui.kit.controls;

import app.lote.text.Texts;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;

/** Fills a table from a {@link Pager}, and binds the bar under it. */
public final class PagerController<T> {
    private final Texts texts;
    private final Pager<T> pager;
    private final TableView<T> table;
    private final Function<T, ?> identity;

    @FXML
    private Label range;

    @FXML
    private Label error;

    @FXML
    private Button previous;

    @FXML
    private Button next;

    public PagerController(Texts texts, Pager<T> pager, TableView<T> table) {
        this(texts, pager, table, row -> row);
    }

    /** A row stays selected through a reload as long as its {@code identity} is the same. */
    public PagerController(Texts texts, Pager<T> pager, TableView<T> table, Function<T, ?> identity) {
        this.identity = identity;
        this.texts = texts;
        this.pager = pager;
        this.table = table;
    }

    @FXML
    void initialize() {
        pager.page().subscribe((before, page) -> show(page.items()));
        range.textProperty()
                .bind(Bindings.createStringBinding(
                        this::range,
                        pager.page(),
                        pager.total(),
                        pager.loading().busy()));
        Bind.line(error, pager.loading().error());
        previous.disableProperty()
                .bind(pager.page().map(page -> page.offset() == 0).orElse(true));
        next.disableProperty().bind(pager.page().map(page -> !page.hasMore()).orElse(true));
        Bind.action(previous, pager::previous);
        Bind.action(next, pager::next);
    }

    private void show(List<T> rows) {
        TableView.TableViewSelectionModel<T> selection = table.getSelectionModel();
        Set<Object> selected =
                selection.getSelectedItems().stream().map(identity).collect(Collectors.toSet());
        selection.clearSelection();
        table.getItems().setAll(rows);
        int[] kept = IntStream.range(0, rows.size())
                .filter(i -> selected.contains(identity.apply(rows.get(i))))
                .toArray();
        IntStream.of(kept).forEach(selection::select);
        table.scrollTo(kept.length == 0 ? 0 : kept[0]);
    }

    private String range() {
        Pager.Page<T> page = pager.page().getValue();
        if (page == null || pager.loading().busy().get()) {
            return texts.get("ui.loading");
        }
        int last = page.offset() + page.items().size();
        Integer total = pager.total().get();
        if (last == 0) {
            return "";
        }
        return total == null
                ? texts.get("ui.pager.range", page.offset() + 1, last)
                : texts.get("ui.pager.range-of", page.offset() + 1, last, Math.max(last, total));
    }
}
