package app.lote.store.catalog;

import app.lote.store.db.CachedView;
import app.lote.store.db.Database;
import app.lote.store.db.LastAnswer;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/** What is kept between the readings of catalogs, so that none of them has to go through a whole catalog again. */
final class SearchCache {
    /** A screen asks for a page, a count and a histogram of the same search, and then for other pages and orders. */
    final LastAnswer<RoaringBitmap> words = new LastAnswer<>();

    final LastAnswer<RoaringBitmap> filter = new LastAnswer<>();
    final SearchTexts texts;

    private final Database database;
    private final Map<Integer, CachedView<CatalogFigures>> figures = new ConcurrentHashMap<>();

    SearchCache(Database database) {
        this.database = database;
        this.texts = new SearchTexts(database);
    }

    CatalogFigures figures(Handle handle, CatalogRow catalog) throws SQLException {
        return figures.computeIfAbsent(catalog.id(), id -> new CachedView<>(database, ProductTable.NAME, id))
                .get(
                        handle,
                        () -> CatalogFigures.read(handle, catalog),
                        (before, written) -> before.updated(handle, catalog, written));
    }
}
