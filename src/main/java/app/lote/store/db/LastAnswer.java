package app.lote.store.db;

import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Keeps the answer to the last question, until another is asked or anything is committed. */
public final class LastAnswer<T> {
    private @Nullable List<Object> key;
    private @Nullable T value;

    /** A second caller waits for the first one's reading. Neither may change the result. */
    public synchronized T get(Handle reader, List<Object> question, CachedView.Reading<T> reading) throws SQLException {
        List<Object> wanted = List.of(Database.commitSeenBy(reader), question);
        if (value == null || !wanted.equals(key)) {
            value = reading.read();
            key = wanted;
        }
        return value;
    }
}
