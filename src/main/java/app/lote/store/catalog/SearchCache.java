package app.lote.store.catalog;

import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * The last results of the readings that go through a whole catalog. A screen asks for a page, a count and a histogram of
 * the same search, and then for other pages and orders, and all of them share one reading. Any commit ends it.
 */
final class SearchCache {
    final Entry<CatalogFigures> figures = new Entry<>();
    final Entry<RoaringBitmap> words = new Entry<>();
    final Entry<RoaringBitmap> filter = new Entry<>();

    interface Reading<T> {
        T read() throws SQLException;
    }

    static final class Entry<T> {
        private @Nullable List<Object> key;
        private @Nullable T value;

        /** A second caller waits for the first one's reading. Neither may change the result. */
        synchronized T get(Handle handle, CatalogRow catalog, Object question, Reading<T> reading) throws SQLException {
            List<Object> wanted =
                    List.of(Sql.number(handle, "SELECT commits FROM store_state"), catalog.id(), question);
            if (value == null || !wanted.equals(key)) {
                value = reading.read();
                key = wanted;
            }
            return value;
        }
    }
}
