package app.lote.store.db;

import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.store.backup.AutomaticBackup;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/**
 * The H2 file. Writes take turns and are synced before they return; reads run beside them. It opens when first used,
 * and again after a storage error or a compaction.
 */
public final class Database implements AutoCloseable {
    private final DataFolder folder;
    /** Shared by every use of the open file, and exclusive while the file is closed. */
    private final ReadWriteLock use = new ReentrantReadWriteLock();
    /** Fair, so that a pause gets its turn between two batches. */
    private final Lock turn = new ReentrantLock(true);

    private @Nullable Connections connections;
    private boolean closed;

    public Database(DataFolder folder) {
        this.folder = folder;
    }

    /** Work on a connection, through Jdbi or, where speed counts, plain JDBC. */
    @FunctionalInterface
    public interface Work<T extends @Nullable Object> {
        T with(Handle handle) throws SQLException;
    }

    /** Work on the data folder's files. */
    @FunctionalInterface
    public interface FileWork {
        void run() throws IOException;
    }

    public <T extends @Nullable Object> T read(Work<T> work) {
        return using(open -> {
            try (Handle reader = open.newReader()) {
                return run(work, reader);
            }
        });
    }

    /** One transaction, on the disk when this returns. If it throws a storage error, it may still have committed. */
    public <T extends @Nullable Object> T write(Work<T> work) {
        return using(open -> {
            turn.lock();
            try {
                T result = open.writer().inTransaction(handle -> run(work, handle));
                run(Database::sync, open.writer());
                return result;
            } finally {
                turn.unlock();
            }
        });
    }

    /** Holds every other caller back, and leaves the file closed for {@code work}. */
    public void whileClosed(FileWork work) {
        use.writeLock().lock();
        try {
            disconnect();
            work.run();
        } catch (IOException e) {
            throw Disk.cannotWrite(folder.root(), e);
        } finally {
            use.writeLock().unlock();
        }
    }

    /** Loads the classes that opening will need, so that another core can do that while the process starts. */
    public static void preload() {
        Connections.preload();
        StoredJson.write(ImportOptions.into(CatalogName.MAIN));
    }

    public long bytes() {
        return file().toFile().length();
    }

    public DataFolder folder() {
        return folder;
    }

    public Path file() {
        return Schema.CURRENT.fileIn(folder.root());
    }

    @Override
    public void close() {
        whileClosed(this::refuseUse);
    }

    private <T extends @Nullable Object> T using(Function<Connections, T> work) {
        JdbiException error;
        use.readLock().lock();
        try {
            return work.apply(connect());
        } catch (JdbiException e) {
            error = e;
        } finally {
            use.readLock().unlock();
        }
        whileClosed(() -> {});
        throw Disk.cannotWrite(file(), error);
    }

    private synchronized Connections connect() {
        if (closed) {
            throw Failure.of(Reason.STORAGE, "core.database.closed");
        }
        if (connections == null) {
            connections = open();
        }
        return connections;
    }

    private Connections open() {
        try {
            Schema.CURRENT.bringUpToDate(folder.root());
        } catch (IOException | SQLException e) {
            throw Disk.cannotWrite(file(), e);
        }
        Connections opened = null;
        try {
            opened = new Connections(file());
            // H2 takes a file that was cut short for an empty database.
            opened.writer()
                    .createQuery("SELECT bytes FROM compaction")
                    .mapTo(long.class)
                    .one();
            return opened;
        } catch (JdbiException e) {
            if (opened != null) {
                opened.close();
            }
            throw cannotOpen(e);
        }
    }

    private Failure cannotOpen(JdbiException error) {
        Failure failure = Disk.cannotWrite(file(), error);
        if (failure.reason() == Reason.DISK_FULL) {
            return failure;
        }
        Message message = AutomaticBackup.newestIn(folder)
                .map(backup -> Message.of("core.database.damaged-with-backup", backup.madeAt(), backup.file()))
                .orElseGet(() -> Message.of("core.database.damaged", file()));
        return new Failure(Reason.DAMAGED, message, error);
    }

    private synchronized void disconnect() {
        if (connections != null) {
            connections.close();
            connections = null;
        }
    }

    private synchronized void refuseUse() {
        closed = true;
    }

    private static boolean sync(Handle handle) throws SQLException {
        try (PreparedStatement statement = handle.getConnection().prepareStatement("CHECKPOINT SYNC")) {
            return statement.execute();
        }
    }

    private static <T extends @Nullable Object> T run(Work<T> work, Handle handle) {
        try {
            return work.with(handle);
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }
}
