package app.lote.ui.kit.table;

import app.lote.ui.kit.controls.Bind;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * A tick box for each row of a paged table, and one for the whole page. Space ticks the selected row.
 *
 * @param ticked the keys of the ticked rows, on every page
 * @param key rows with the same key are ticked together; one with an empty key has no box
 * @param label what a screen reader calls a row's box
 */
public record TickColumn<R>(
        DataTable<R> table, ObjectProperty<Set<String>> ticked, Function<R, String> key, Function<R, String> label) {
    /** The ticks, with those keys put on or taken off. */
    public static Set<String> with(Set<String> ticks, Collection<String> keys, boolean on) {
        Set<String> next = new LinkedHashSet<>(ticks);
        keys.forEach(on ? next::add : next::remove);
        return next;
    }

    /** The page's box ticks only the rows that are {@code tickedWithPage}, and unticks all. */
    public void add(String pageLabel, Predicate<R> tickedWithPage) {
        CheckBox page = new CheckBox();
        page.setId("tickPage");
        page.setAccessibleText(table.texts.get(pageLabel));
        table.text("", row -> null)
                .fixed(34)
                .drawn(row -> key.apply(row).isEmpty() ? null : box(row))
                .view
                .setGraphic(page);
        Bind.action(page, () -> set(keysOnPage(page.isSelected() ? tickedWithPage : row -> true), page.isSelected()));
        Runnable follow = () -> {
            List<String> keys = keysOnPage(tickedWithPage);
            page.setSelected(!keys.isEmpty() && ticked.get().containsAll(keys));
        };
        ticked.subscribe(any -> {
            follow.run();
            table.view.refresh();
        });
        table.view.getItems().subscribe(follow);
        table.view.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            R row = table.view.getSelectionModel().getSelectedItem();
            String selected = row == null ? "" : key.apply(row);
            if (event.getCode() == KeyCode.SPACE && !selected.isEmpty()) {
                set(List.of(selected), !ticked.get().contains(selected));
            }
        });
    }

    private List<String> keysOnPage(Predicate<R> wanted) {
        return table.view.getItems().stream()
                .filter(wanted)
                .map(key)
                .filter(any -> !any.isEmpty())
                .toList();
    }

    private Node box(R row) {
        CheckBox box = new CheckBox();
        box.setId("tick-" + label.apply(row));
        box.setAccessibleText(label.apply(row));
        box.setFocusTraversable(false);
        box.setSelected(ticked.get().contains(key.apply(row)));
        Bind.action(box, () -> set(List.of(key.apply(row)), box.isSelected()));
        return box;
    }

    private void set(List<String> keys, boolean on) {
        ticked.set(with(ticked.get(), keys, on));
    }
}
