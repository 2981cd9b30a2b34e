package app.lote.store.db;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A long result as a lazy stream of short reads, so that neither memory nor a connection is held for all of it. */
public final class Pages {
    private Pages() {}

    /** Reads the page that follows an item, or the first page for null. An empty page is the end. */
    public interface Reader<T> {
        List<T> after(@Nullable T last);
    }

    public static <T> Stream<T> stream(Reader<T> reader) {
        return Stream.iterate(
                        reader.after(null), page -> !page.isEmpty(), page -> reader.after(page.get(page.size() - 1)))
                .flatMap(List::stream);
    }
}
