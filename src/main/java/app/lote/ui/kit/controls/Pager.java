package app.lote.ui.kit.controls;

import app.lote.ui.kit.async.AsyncAction;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn;

/** A long list, of which only one page is ever in memory. */
public final class Pager<T> {
    private static final int SIZE = 100;

    private final AsyncAction loading;
    private final ObjectProperty<Page<T>> page = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> total = new SimpleObjectProperty<>();
    private BiFunction<Integer, Integer, List<T>> source = (offset, limit) -> List.of();
    private int wanted;

    public record Page<T>(int offset, List<T> items, boolean hasMore) {}

    public Pager(AsyncAction loading) {
        this.loading = loading;
    }

    /** Starts at the first page of another list. {@code pages} takes an offset and a limit, and may block. */
    public void show(BiFunction<Integer, Integer, List<T>> pages) {
        source = pages;
        load(0);
    }

    public void reload() {
        load(wanted);
    }

    public void next() {
        load(page.get().offset() + SIZE);
    }

    public void previous() {
        load(Math.max(0, page.get().offset() - SIZE));
    }

    /** Null until the first one has been read. */
    public ObservableValue<Page<T>> page() {
        return page;
    }

    /** Null while it is not known. */
    public ObjectProperty<Integer> total() {
        return total;
    }

    /** A column that is empty on this page leaves its room to the others. */
    public void showIfAny(TableColumn<T, ?> column, Predicate<T> filled) {
        column.visibleProperty()
                .bind(page.map(shown -> shown.items().stream().anyMatch(filled)).orElse(false));
    }

    public AsyncAction loading() {
        return loading;
    }

    private void load(int offset) {
        BiFunction<Integer, Integer, List<T>> pages = source;
        wanted = offset;
        loading.latest(() -> pages.apply(offset, SIZE + 1), items -> {
            if (items.isEmpty() && offset > 0) {
                load(0);
            } else {
                page.set(new Page<>(offset, items.stream().limit(SIZE).toList(), items.size() > SIZE));
            }
        });
    }
}
