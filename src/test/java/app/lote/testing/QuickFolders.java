package app.lote.testing;

import app.lote.store.db.AutomaticBackup;
import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.files.DataFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Spares each test the slowest things that a data folder goes through, which have tests of their own. */
final class QuickFolders {
    private static final File MEMORY = new File("/dev/shm");
    private static final byte[] EMPTY_DATABASE = emptyDatabase();

    private QuickFolders() {}

    /**
     * With the property {@code lote.test.inMemory} it lies in Linux's memory file system, where a sync does not wait for the
     * disk. A container may have only 64 MB there, which would not do.
     */
    static Path newHome() throws IOException {
        return Boolean.getBoolean("lote.test.inMemory") && MEMORY.getUsableSpace() > FileUtils.ONE_GB
                ? Files.createTempDirectory(MEMORY.toPath(), "lote")
                : Files.createTempDirectory("lote");
    }

    /** Gives a new folder a database, so that its tables need not be created. */
    static void addDatabase(DataFolder folder) {
        try {
            Files.write(Schema.fileIn(folder.root()), EMPTY_DATABASE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a folder that is about to be deleted. An empty file passes for its latest backup, so closing makes none. */
    static void skipLastBackup(DataFolder folder) {
        try {
            FileUtils.touch(Schema.fileIn(AutomaticBackup.homeFor(folder, Integer.MAX_VALUE))
                    .toFile());
        } catch (IOException e) {
            // A test has blocked the backups' folder, so none is made in any case.
        }
    }

    private static byte[] emptyDatabase() {
        try {
            Path home = newHome();
            try (Database database = new Database(new DataFolder(home))) {
                database.read(handle -> true);
            }
            byte[] bytes = Files.readAllBytes(Schema.fileIn(home));
            FileUtils.deleteDirectory(home.toFile());
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
