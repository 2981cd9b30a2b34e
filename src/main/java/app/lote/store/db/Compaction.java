package app.lote.store.db;

import app.lote.store.files.Disk;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.logging.Logger;
import org.h2.mvstore.FileStore;
import org.jdbi.v3.core.Handle;

/** The database never reuses space, so it is rewritten without its dead pages whenever enough have gathered. */
public final class Compaction {
    private static final long MEGABYTE = 1 << 20;
    private static final Logger LOG = Logger.getLogger(Compaction.class.getName());

    private final Database database;

    public Compaction(Database database) {
        this.database = database;
    }

    /** Whether the file has grown enough to be worth holding up a job. */
    public boolean isUrgent() {
        return growth() > Math.max(400 * MEGABYTE, 3 * compactedBytes());
    }

    /**
     * Whether it is worth doing while no job runs. Every automatic backup is as large as the file. A file that has grown
     * mostly by new data would shrink little, so that is worth the wait only if the growth is large.
     */
    public boolean isDue() {
        return hasGrown(64 * MEGABYTE, 50);
    }

    /** Whether it is worth doing while somebody waits for a command to end. A supplier's list alone can make it {@link #isDue}. */
    public boolean isOverdue() {
        return hasGrown(100 * MEGABYTE, 33);
    }

    /** H2 writes a new file and renames it, so a kill at any point leaves a whole database. */
    public void run() {
        long before = database.bytes();
        database.whileClosed(() -> {
            try (Connection connection = Connections.connect(database.file(), Connections.FOR_WRITING);
                    Statement statement = connection.createStatement()) {
                statement.execute("SHUTDOWN COMPACT");
            } catch (SQLException e) {
                throw StorageErrors.translate(e, database.file(), database.folder());
            }
            Disk.sync(database.file());
            Disk.syncName(database.file());
            // On a full disk H2 gives up in silence. Recording the size all the same keeps it from trying at every
            // batch.
            database.record().compacted(database.bytes());
        });
        // The new file has its tables in any order, so a piece of it may hold the count of commits and little else.
        // With one more commit at its end, no cut goes unnoticed.
        database.write(handle -> true);
        LOG.info("Compacted the database from " + before / MEGABYTE + " MB to " + database.bytes() / MEGABYTE + " MB");
    }

    /** By half, and either by that many bytes or so that less than that share of it is live. */
    private boolean hasGrown(long bytes, int livePercent) {
        return growth() > Math.max(4 * MEGABYTE, compactedBytes() / 2)
                && (growth() > bytes || database.read(Compaction::livePercent) < livePercent);
    }

    private static int livePercent(Handle handle) {
        FileStore<?> file = Sql.storeOf(handle).getFileStore();
        return file.getFillRate() * file.getChunksFillRate() / 100;
    }

    private long compactedBytes() {
        return Math.min(database.record().compactedBytes(), database.bytes());
    }

    private long growth() {
        return database.bytes() - compactedBytes();
    }
}
