package app.lote.store.catalog;

import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/**
 * Which of two rows holds the newer data: that of the import which started later, a retry counting as its original;
 * within one file, the later row.
 */
final class Precedence {
    private final Map<Long, Long> starts = new HashMap<>();

    boolean isNewer(Handle handle, long key, long other) {
        int byStart = Long.compare(startOf(handle, key), startOf(handle, other));
        int byRow = Integer.compare(RowKey.rowOf(key), RowKey.rowOf(other));
        return byStart != 0 ? byStart > 0 : byRow != 0 ? byRow > 0 : key > other;
    }

    private long startOf(Handle handle, long key) {
        return starts.computeIfAbsent(
                RowKey.importOf(key),
                id -> handle.select("SELECT precedence FROM imports WHERE id = ?", id)
                        .mapTo(long.class)
                        .one());
    }
}
