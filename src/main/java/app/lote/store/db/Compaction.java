package app.lote.store.db;

import app.lote.store.files.Disk;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.logging.Logger;

/** The database never reuses space, so it is rewritten without its dead pages whenever enough have gathered. */
public final class Compaction {
    private static final long MEGABYTE = 1 << 20;
    private static final Logger LOG = Logger.getLogger(Compaction.class.getName());

    private final Database database;
    private volatile long compactedBytes = -1;

    public Compaction(Database database) {
        this.database = database;
    }

    /** Whether the file has grown enough to be worth holding up an import. */
    public boolean isUrgent() {
        return growth() > Math.max(560 * MEGABYTE, 3 * compactedBytes);
    }

    /** Whether it is worth doing while no import runs. */
    public boolean isDue() {
        return growth() > Math.max(128 * MEGABYTE, compactedBytes / 2);
    }

    public void run() {
        long before = database.bytes();
        database.whileClosed(() -> {
            try (Connection connection = Connections.connect(database.file(), ";IFEXISTS=TRUE");
                    Statement statement = connection.createStatement()) {
                statement.execute("SHUTDOWN COMPACT");
            } catch (SQLException e) {
                throw new IOException(e);
            }
            Disk.syncName(database.file());
        });
        // On a full disk H2 gives up in silence. Recording the size all the same keeps it from trying at every batch.
        compactedBytes = database.bytes();
        database.write(handle -> handle.execute("UPDATE compaction SET bytes = ?", compactedBytes));
        LOG.info("Compacted the database from " + before / MEGABYTE + " MB to " + compactedBytes / MEGABYTE + " MB");
    }

    private long growth() {
        if (compactedBytes < 0) {
            compactedBytes = database.read(handle -> handle.createQuery("SELECT bytes FROM compaction")
                    .mapTo(long.class)
                    .one());
        }
        return database.bytes() - compactedBytes;
    }
}
