package app.lote.store.db;

import app.lote.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.h2.Driver;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.ColonPrefixSqlParser;
import org.jdbi.v3.core.statement.SqlParser;

/** An open database file: one connection that writes, and one for each reader. */
final class Connections implements AutoCloseable {

    /** With H2's defaults a kill loses acknowledged commits, and so it does once space is reused. */
    static final String FOR_WRITING = ";IFEXISTS=TRUE;WRITE_DELAY=0";

    static final String FOR_READING = ";IFEXISTS=TRUE;ACCESS_MODE_DATA=r";

    /** Compression takes a tenth more time, and more than halves the file and each of its backups. */
    private static final String SETTINGS =
            ";COMPRESS=TRUE;REUSE_SPACE=FALSE;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0;QUERY_CACHE_SIZE=64;ANALYZE_AUTO=0";

    /** Shared, so that what it has parsed outlasts the closing of the file for each backup. */
    private static final SqlParser PARSER = new ColonPrefixSqlParser();

    private static final Logger LOG = Logger.getLogger(Connections.class.getName());

    private static final Executor SYNC_THREAD = Executors.newCachedThreadPool(Threads.named("sync"));

    private final Jdbi jdbi;
    private final Handle writer;
    private volatile CompletableFuture<Void> syncing = CompletableFuture.completedFuture(null);

    Connections(Path file, String mode) {
        jdbi = Jdbi.create(() -> connect(file, mode)).setSqlParser(PARSER);
        Handle first = jdbi.open();
        if (mode.equals(FOR_WRITING) && UnfinishedCommits.finish(first)) {
            first.close(); // H2 has read its tables' sizes and last keys from the unfinished state
            first = jdbi.open();
        }
        writer = first;
    }

    static Connection connect(Path file, String mode) throws SQLException {
        String name = file.toString();
        return DatabaseFileSystem.connect(name.substring(0, name.length() - Schema.SUFFIX.length()) + SETTINGS + mode);
    }

    static void preload() {
        try (Connection scratch = Driver.load().connect("jdbc:h2:mem:", new Properties())) {
            Jdbi.create(scratch)
                    .useHandle(handle ->
                            handle.select("SELECT ?", 1).mapTo(long.class).one());
        } catch (SQLException e) {
            LOG.log(Level.FINE, "Nothing was preloaded", e);
        }
    }

    /** Forces what has been committed to the disk, and then runs {@code then}: at once, or on another thread. */
    void sync(boolean inBackground, Database.FileWork then) {
        MVStore store = Sql.storeOf(writer);
        syncing = CompletableFuture.runAsync(
                () -> {
                    store.sync();
                    try {
                        then.run();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                inBackground ? SYNC_THREAD : Runnable::run);
        if (!inBackground) {
            awaitSync();
        }
    }

    /** Throws whatever the last sync has met. */
    void awaitSync() {
        syncing.join();
    }

    Handle writer() {
        return writer;
    }

    Handle newReader() {
        return jdbi.open();
    }

    /** Never throws: after a storage error H2 has closed the file itself, and says so again here. */
    @Override
    public void close() {
        syncing.exceptionally(error -> null).join();
        try {
            writer.getConnection().close();
        } catch (SQLException e) {
            LOG.log(Level.WARNING, "The database did not close cleanly", e);
        }
    }
}
