package app.lote.store.db;

import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.h2.mvstore.MVStoreException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/**
 * The H2 file. Writes take turns and are synced before they return; reads run beside them, each on a snapshot. It opens
 * when first used, and again after a storage error or a compaction.
 */
public final class Database implements AutoCloseable {
    private final DataFolder folder;
    private final CommitRecord record;

    /** Shared by every use of the open file, and exclusive while the file is closed. */
    private final ReentrantReadWriteLock use = new ReentrantReadWriteLock();

    /** Fair, so that a pause or an edit gets its turn between two batches. */
    private final Lock turn = new ReentrantLock(true);

    private final WriteLog writes = new WriteLog(this::nextCommit);

    private @Nullable Connections connections;

    private volatile long commits;
    /** The number of the write transaction that is under way. */
    private long pending;

    private volatile boolean broken;
    private boolean closed;

    public Database(DataFolder folder) {
        this.folder = folder;
        this.record = new CommitRecord(folder);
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
                return reader.inTransaction(TransactionIsolationLevel.SERIALIZABLE, work::with);
            }
        });
    }

    /** One transaction, on the disk when this returns. If it throws a storage error, it may still have committed. */
    public <T extends @Nullable Object> T write(Work<T> work) {
        return commit(work, false);
    }

    /**
     * As {@link #write}, but another thread waits for the disk, so that a job can work out its next batch meanwhile. The
     * transaction is in the file when this returns, so a kill does not lose it, and no other commits before it is synced.
     */
    public <T extends @Nullable Object> T writeAndGoOn(Work<T> work) {
        return commit(work, true);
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

    /** How many write transactions it has committed; 0 until it has been opened. */
    public long commits() {
        return commits;
    }

    /** How many write transactions that connection's snapshot has. */
    public static long commitSeenBy(Handle handle) throws SQLException {
        return Sql.number(handle, "SELECT commits FROM store_state");
    }

    public WriteLog writes() {
        return writes;
    }

    /** The number of the write transaction that is under way. */
    public long nextCommit() {
        return pending;
    }

    /** Gives that transaction the next number instead, as if it had committed and another begun. */
    public void renumberCommit() {
        pending++;
    }

    /** As {@link #commits}, but also for a database that does not open. */
    public long recordedCommits() throws IOException {
        try (CommitRecord stored = new CommitRecord(folder)) {
            stored.read();
            return Math.max(
                    stored.commits(),
                    AutomaticBackup.newestIn(folder)
                            .map(AutomaticBackup::commits)
                            .orElse(0L));
        }
    }

    /** Makes the count of commits greater than this, so that a restored database passes for the latest. */
    public void countOnFrom(long count) {
        using(open -> {
            commits = Math.max(commits, count);
            return write(handle -> true);
        });
    }

    /** Whether the folder has had a database of the present format, even if that is gone. */
    public boolean hasExisted() {
        return record.exists() || Files.exists(file());
    }

    public long bytes() {
        return file().toFile().length();
    }

    public DataFolder folder() {
        return folder;
    }

    public Path file() {
        return Schema.fileIn(folder.root());
    }

    CommitRecord record() {
        return record;
    }

    @Override
    public void close() {
        whileClosed(this::refuseUse);
    }

    private <T extends @Nullable Object> T commit(Work<T> work, boolean goOn) {
        return using(open -> {
            turn.lock();
            try {
                pending = commits + 1;
                T result = open.writer().inTransaction(handle -> {
                    T done = work.with(handle);
                    Sql.update(handle, "UPDATE store_state SET commits = ?", pending);
                    open.awaitSync();
                    return done;
                });
                long number = pending;
                commits = number;
                open.sync(goOn, () -> record.committed(number));
                return result;
            } finally {
                turn.unlock();
            }
        });
    }

    private interface Use<T extends @Nullable Object> {
        T of(Connections open) throws SQLException, IOException;
    }

    private <T extends @Nullable Object> T using(Use<T> work) {
        use.readLock().lock();
        try {
            return work.of(connect());
        } catch (SQLException
                | IOException
                | JdbiException
                | MVStoreException
                | CompletionException
                | DamagedDataException
                | JsonParseException e) {
            broken = true;
            throw StorageErrors.translate(e, file(), folder);
        } finally {
            use.readLock().unlock();
            // A thread that reads within its own write still holds the lock, and leaves this to the outer call.
            if (broken && use.getReadHoldCount() == 0) {
                whileClosed(() -> {});
            }
        }
    }

    private synchronized Connections connect() throws IOException, SQLException {
        if (closed) {
            throw Failure.of(Reason.STORAGE, "core.database.closed");
        }
        if (connections == null) {
            connections = open();
        }
        return connections;
    }

    private Connections open() throws IOException, SQLException {
        int found = Schema.refuseNewerIn(folder.root());
        if (found < Schema.VERSION) {
            if (found > 0 || record.exists() || AutomaticBackup.newestIn(folder).isPresent()) {
                throw StorageErrors.damaged(folder, "core.database.missing", null);
            }
            Schema.createIn(folder.root());
        }
        record.read();
        Connections opened = new Connections(file(), Connections.FOR_WRITING);
        try {
            long stored = commitSeenBy(opened.writer());
            if (stored < record.commits()) {
                throw StorageErrors.damaged(folder, "core.database.behind", null);
            }
            record.committed(stored);
            if (stored != commits) {
                writes.forgetUpTo(stored);
            }
            writes.attachTo(opened.writer());
            commits = stored;
            return opened;
        } catch (SQLException | IOException | RuntimeException e) {
            opened.close();
            throw e;
        }
    }

    private synchronized void disconnect() throws IOException {
        broken = false;
        if (connections != null) {
            connections.close();
            connections = null;
        }
        record.close();
    }

    private synchronized void refuseUse() {
        closed = true;
    }
}
