package app.lote.ui.kit.table;

import app.lote.ui.kit.async.AsyncAction;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A long list, of which only one page is ever in memory. */
public final class Pager<T> {
    static final int SIZE = 100;

    private static final int SORTED_AT_ONCE = 5_000;

    private final AsyncAction loading;
    private final ObjectProperty<Page<T>> page = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> total = new SimpleObjectProperty<>();
    private BiFunction<Integer, Integer, List<T>> source = (offset, limit) -> List.of();
    private Sorting.@Nullable Order<T> order;
    private int wanted;

    public record Page<T>(int offset, List<T> items, boolean hasMore) {
        boolean isOnly() {
            return offset == 0 && !hasMore;
        }
    }

    public Pager(AsyncAction loading) {
        this.loading = loading;
    }

    /** Starts at the first page of another list. {@code pages} takes an offset and a limit, and may block. */
    public void show(BiFunction<Integer, Integer, List<T>> pages) {
        source = pages;
        load(0);
    }

    void sort(Sorting.@Nullable Order<T> chosen) {
        order = chosen;
        load(0);
    }

    public void reload() {
        load(wanted);
    }

    void next() {
        load(page.get().offset() + SIZE);
    }

    void previous() {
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

    public AsyncAction loading() {
        return loading;
    }

    private void load(int offset) {
        BiFunction<Integer, Integer, List<T>> pages = order == null ? source : sorted(source, order);
        wanted = offset;
        loading.latest(() -> pages.apply(offset, SIZE + 1), items -> {
            if (items.isEmpty() && offset > 0) {
                load(0);
            } else {
                page.set(new Page<>(offset, items.stream().limit(SIZE).toList(), items.size() > SIZE));
            }
        });
    }

    /** Each page reads the whole list, a part at a time, and keeps only the rows that may come before the page's end. */
    private static <T> BiFunction<Integer, Integer, List<T>> sorted(
            BiFunction<Integer, Integer, List<T>> pages, Sorting.Order<T> order) {
        return (offset, limit) -> {
            List<T> first = List.of();
            List<T> part;
            int read = 0;
            do {
                part = pages.apply(read, SORTED_AT_ONCE);
                read += part.size();
                first = order.sort(Stream.concat(first.stream(), part.stream()).toList()).stream()
                        .limit((long) offset + limit)
                        .toList();
            } while (part.size() == SORTED_AT_ONCE);
            return first.stream().skip(offset).toList();
        };
    }
}
