package app.lote.store.files;

import app.lote.store.db.Schema;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import net.harawata.appdirs.AppDirsFactory;
import org.apache.commons.io.file.PathUtils;

/** The folder that holds all of one user's data, and the names within it. */
public record DataFolder(Path root) {
    public DataFolder {
        root = root.toAbsolutePath().normalize();
    }

    public static DataFolder usual() {
        return new DataFolder(Path.of(AppDirsFactory.getInstance().getUserDataDir("lote", null, null)));
    }

    /** Makes the folder if need be, and closes it to other users. */
    public void prepare() {
        if (root.toString().contains(";")) { // H2 would read the rest of the path as settings
            throw Failure.of(Reason.INVALID, "core.folder.semicolon", root);
        }
        try {
            Files.createDirectories(root);
            if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                if (isEverybodys()) {
                    throw Failure.of(Reason.INVALID, "core.folder.shared", root);
                }
                Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
            }
        } catch (IOException e) {
            throw Disk.cannotWrite(root, e);
        }
    }

    public Path logs() {
        return root.resolve("logs");
    }

    public Path apiToken() {
        return root.resolve("api-token");
    }

    public Path copies() {
        return root.resolve("files");
    }

    public Path settings() {
        return root.resolve("settings.json");
    }

    Path windowState() {
        return root.resolve("window.json");
    }

    public Path backups() {
        return root.resolve("backups");
    }

    /** Such as /tmp, which an administrator's Lote must not lock everyone else out of. */
    private boolean isEverybodys() throws IOException {
        return Files.getPosixFilePermissions(root).contains(PosixFilePermission.OTHERS_WRITE)
                && !PathUtils.isEmptyDirectory(root)
                && Schema.newestIn(root).isEmpty();
    }
}
