package app.lote.store.catalog;

import app.lote.store.db.Database;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** What imports did, row by row: the one source of reports and undo. A batch is one record, which is cheap to write. */
final class Journal {
    private Journal() {}

    static void append(Handle handle, List<JournalEntry> batch) throws SQLException {
        if (batch.isEmpty()) {
            return;
        }
        try (PreparedStatement insert = handle.getConnection().prepareStatement("INSERT INTO journal VALUES (?, ?)")) {
            insert.setLong(1, batch.get(batch.size() - 1).key());
            insert.setBytes(2, JournalBytes.write(batch));
            insert.executeUpdate();
        }
    }

    /** The batch that holds this row or, if none does, the import's next one. Empty past the import's end. */
    static List<JournalEntry> batchFrom(Handle handle, long key) {
        return batch(handle, key, RowKey.last(RowKey.importOf(key)), "ASC");
    }

    /** The import's last batch that ends under this key. */
    static List<JournalEntry> batchBelow(Handle handle, long importId, long key) {
        return batch(handle, RowKey.first(importId), key - 1, "DESC");
    }

    static Optional<JournalEntry> entry(Handle handle, long key) {
        return batchFrom(handle, key).stream()
                .filter(entry -> entry.key() == key)
                .findFirst();
    }

    /** Each batch is a read of its own, so a slow consumer holds nobody up. */
    static void forEach(Database database, long importId, Consumer<JournalEntry> consumer) {
        long next = RowKey.first(importId);
        while (true) {
            long from = next;
            List<JournalEntry> batch = database.read(handle -> batchFrom(handle, from));
            if (batch.isEmpty()) {
                return;
            }
            batch.forEach(consumer);
            next = batch.get(batch.size() - 1).key() + 1;
        }
    }

    private static List<JournalEntry> batch(Handle handle, long from, long to, String order) {
        return handle.select(
                        "SELECT entries FROM journal WHERE id BETWEEN ? AND ? ORDER BY id " + order + " LIMIT 1",
                        from,
                        to)
                .map((row, context) -> JournalBytes.read(row.getBytes(1)))
                .findOne()
                .orElse(List.of());
    }
}
