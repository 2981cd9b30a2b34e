package app.lote.store.db;

import java.sql.SQLException;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;

/**
 * How much of a write transaction stays in memory. Past a limit that has no setting, H2 writes the changed pages to the
 * file at once, and all of them again when their rows are committed. Lowering H2's count of them puts that off. It starts
 * the count anew whenever it has written to the file.
 */
public final class UnsavedPages {
    private static final long MOST_HEAP_BYTES = 512L << 20;
    private static final int HEAP_BYTES = (int) Math.min(Runtime.getRuntime().maxMemory(), MOST_HEAP_BYTES);

    private UnsavedPages() {}

    /** Lets that transaction keep a further tenth of the heap in changed pages. */
    public static void allowMore(Handle handle) {
        Sql.storeOf(handle).registerUnsavedMemory(-HEAP_BYTES / 10);
    }

    /** Whether that transaction should end soon, so as not to be written twice. */
    public static boolean areMany(Handle handle) {
        MVStore store = Sql.storeOf(handle);
        return store.getUnsavedMemory() > store.getAutoCommitMemory() / 2;
    }

    /** Makes a transaction's last writes, which may lie all over a table, with a further quarter of the heap for their pages. */
    public static void endWith(Handle handle, Sql.Statements writes) throws SQLException {
        MVStore store = Sql.storeOf(handle);
        long version = store.getCurrentVersion();
        store.registerUnsavedMemory(-HEAP_BYTES / 4);
        writes.run();
        if (store.getCurrentVersion() == version) {
            // Committing replaces only pages that are in memory already, yet H2 counts each replacement as new.
            store.registerUnsavedMemory(-Integer.MAX_VALUE / 2);
        }
    }
}
