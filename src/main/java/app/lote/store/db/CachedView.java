package app.lote.store.db;

import java.sql.SQLException;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Something that is worked out from one owner's rows in a large table, and afterwards only from the rows written since. */
public final class CachedView<T> {
    private final WriteLog.Rows rows;
    private @Nullable T value;
    private long commit;

    /** Reads all of the rows. */
    @FunctionalInterface
    public interface Reading<T> {
        T read() throws SQLException;
    }

    /** Reads the rows with these numbers again. It is asked after every commit, also if there are none. */
    @FunctionalInterface
    public interface Update<T> {
        T of(T before, RoaringBitmap written) throws SQLException;
    }

    public CachedView(Database database, String table, int owner) {
        this.rows = database.writes().follow(table, owner);
    }

    /** As that reader's snapshot has it, which may be older than the last one's. A second caller waits for the first. */
    public synchronized T get(Handle reader, Reading<T> whole, Update<T> update) throws SQLException {
        long seen = Database.commitSeenBy(reader);
        T known = value;
        if (known == null || seen != commit) {
            Optional<RoaringBitmap> written = rows.writtenAfter(Math.min(seen, commit));
            known = known == null || written.isEmpty() ? whole.read() : update.of(known, written.get());
            value = known;
            commit = seen;
        }
        return known;
    }
}
