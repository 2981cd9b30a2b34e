package app.lote.store.files;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import net.harawata.appdirs.AppDirsFactory;

/** The folder that holds all of one user's data, and the names within it. */
public record DataFolder(Path root) {
    public DataFolder {
        root = root.toAbsolutePath().normalize();
    }

    public static DataFolder usual() {
        return new DataFolder(Path.of(AppDirsFactory.getInstance().getUserDataDir("lote", null, null)));
    }

    /**
     * Makes the folder if need be, and closes it to other users. A folder that holds other things and was never Lote's
     * is refused, and left exactly as it is.
     */
    public void prepare() {
        try {
            requireUsablePath();
            Files.createDirectories(root);
            boolean posix = PrivateAccess.hasModes(root);
            FolderContents contents = new FolderContents(this);
            // Signs of use are looked for last, since another Lote may be making its first files right now.
            if (!contents.holdsNothingForeign()) {
                if (posix && isWorldWritable() && !contents.hasDatabase()) {
                    throw Failure.of(Reason.INVALID, "core.folder.shared", root);
                }
                if (!contents.wasUsedByLote()) {
                    throw Failure.of(Reason.INVALID, "startup.folder.foreign", root, root.resolve("lote"));
                }
            }
            if (posix) {
                Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
            } else {
                PrivateAccess.setAccessList(root);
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

    Path lastGoodSettings() {
        return backups().resolve("settings.json");
    }

    /** H2 reads what follows a semicolon as settings, and takes a backslash for a separator on every system. */
    private void requireUsablePath() throws IOException {
        if (root.toString().contains(";")) {
            throw Failure.of(Reason.INVALID, "core.folder.semicolon", root);
        }
        String real = root.toFile().getCanonicalPath();
        if (File.separatorChar == '/' && (root + real).contains("\\")) {
            throw Failure.of(Reason.INVALID, "startup.folder.backslash", real.contains("\\") ? real : root);
        }
    }

    /** In a folder such as /tmp anyone can leave a lock file, and Lote run as root must not make it private. */
    private boolean isWorldWritable() throws IOException {
        return Files.getPosixFilePermissions(root).contains(PosixFilePermission.OTHERS_WRITE);
    }
}
