package app.lote.testing;

import app.lote.store.db.AutomaticBackup;
import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.files.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Spares each test the two slowest things that a data folder goes through, which have tests of their own. */
final class QuickFolders {
    private static final byte[] EMPTY_DATABASE = emptyDatabase();

    private QuickFolders() {}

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
            Path home = Files.createTempDirectory("lote");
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
