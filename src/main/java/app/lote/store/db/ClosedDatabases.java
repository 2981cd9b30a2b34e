package app.lote.store.db;

import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** Reads database files that no {@link Database} has open, such as a backup. Errors are worded for the given data folder. */
public final class ClosedDatabases {
    private final DataFolder folder;

    public ClosedDatabases(DataFolder folder) {
        this.folder = folder;
    }

    /** Reads a file that nobody writes to, and leaves it as it is. */
    public <T extends @Nullable Object> T read(Path other, Database.Work<T> work) {
        return open(other, Connections.FOR_READING, work);
    }

    /** As {@link #read}, for a file that may be changed by recovering it from a crash. */
    public <T extends @Nullable Object> T recoverAndRead(Path copy, Database.Work<T> work) {
        return open(copy, Connections.FOR_WRITING, work);
    }

    private <T extends @Nullable Object> T open(Path other, String mode, Database.Work<T> work) {
        try (Connections open = new Connections(other, mode)) {
            return mode.equals(Connections.FOR_READING) && UnfinishedCommits.areIn(open.writer())
                    ? readRecovered(other, work)
                    : work.with(open.writer());
        } catch (SQLException | JdbiException | DamagedDataException | JsonParseException e) {
            throw StorageErrors.translate(e, other, folder);
        }
    }

    /** Finishing a commit takes writing, so it is done to a copy, outside the data folder, whose disk may be full. */
    private <T extends @Nullable Object> T readRecovered(Path file, Database.Work<T> work) {
        Path scratch = null;
        try {
            scratch = Files.createTempDirectory("lote");
            return recoverAndRead(Files.copy(file, Schema.fileIn(scratch)), work);
        } catch (IOException e) {
            throw Disk.cannotWrite(FileUtils.getTempDirectory().toPath(), e);
        } finally {
            FileUtils.deleteQuietly(scratch == null ? null : scratch.toFile());
        }
    }
}
