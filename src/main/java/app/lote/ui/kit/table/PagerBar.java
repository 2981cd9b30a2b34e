package app.lote.ui.kit.table;

import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.IconButton;
import app.lote.ui.kit.controls.Prose;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The line under a table, which fills it from a {@link Pager}. It has arrows only where there is more than one page. */
public final class PagerBar<R> extends HBox {
    private final DataTable<R> table;
    private final Pager<R> pager;
    private final Function<R, ?> identity;

    /** A row stays selected through a reload as long as its {@code identity} is the same. */
    public PagerBar(DataTable<R> table, Pager<R> pager, Function<R, ?> identity) {
        this.table = table;
        this.pager = pager;
        this.identity = identity;
        pager.page().subscribe((before, page) -> show(page.items()));

        Label range = new Label();
        range.setMinWidth(USE_PREF_SIZE);
        range.textProperty()
                .bind(Bindings.createStringBinding(
                        this::range,
                        pager.page(),
                        pager.total(),
                        pager.loading().busy()));
        Label currency = new Label();
        Bind.line(currency, table.amounts().note().map(note -> "·  " + note));
        List.of(range, currency).forEach(label -> label.getStyleClass().add(Styles.TEXT_MUTED));
        Region gap = new Region();
        setHgrow(gap, Priority.ALWAYS);
        getStyleClass().addAll("row", "pager");
        getChildren()
                .addAll(
                        range,
                        currency,
                        Prose.error(pager.loading().error()),
                        gap,
                        arrow("previous", Feather.CHEVRON_LEFT, page -> page.offset() > 0, pager::previous),
                        arrow("next", Feather.CHEVRON_RIGHT, Pager.Page::hasMore, pager::next));
    }

    /** Lets the user sort the rows of all pages by any column. */
    public PagerBar<R> sortable() {
        Sorting<R> sorting = table.sortable();
        sorting.order().subscribe((before, now) -> pager.sort(now));
        getChildren().add(sorting.menu());
        return this;
    }

    private Button arrow(String id, Feather icon, Predicate<Pager.Page<R>> possible, Runnable turn) {
        Button arrow = new IconButton(icon, table.texts.get("ui.pager." + id), turn);
        arrow.setId(id);
        arrow.disableProperty()
                .bind(pager.page().map(page -> !possible.test(page)).orElse(true));
        Bind.shown(arrow, pager.page().map(page -> !page.isOnly()));
        return arrow;
    }

    private void show(List<R> rows) {
        TableView.TableViewSelectionModel<R> selection = table.view.getSelectionModel();
        Set<Object> selected =
                selection.getSelectedItems().stream().map(identity).collect(Collectors.toSet());
        selection.clearSelection();
        table.show(rows);
        int[] kept = IntStream.range(0, rows.size())
                .filter(i -> selected.contains(identity.apply(rows.get(i))))
                .toArray();
        IntStream.of(kept).forEach(selection::select);
        table.view.scrollTo(kept.length == 0 ? 0 : kept[0]);
    }

    private String range() {
        Texts texts = table.texts;
        Pager.Page<R> page = pager.page().getValue();
        if (page == null || pager.loading().busy().get()) {
            return texts.get("ui.loading");
        }
        int last = page.offset() + page.items().size();
        if (page.isOnly()) {
            return last == 0 ? "" : texts.get("ui.pager.rows", last);
        }
        Integer total = pager.total().get();
        return total == null
                ? texts.get("ui.pager.range", page.offset() + 1, last)
                : texts.get("ui.pager.range-of", page.offset() + 1, last, Math.max(last, total));
    }
}
