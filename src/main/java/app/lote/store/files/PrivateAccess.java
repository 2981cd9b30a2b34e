package app.lote.store.files;

import com.sun.security.auth.module.NTSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Closes a file or a folder to other users: by its mode, or on Windows by its access list. */
final class PrivateAccess {
    private static final Logger LOG = Logger.getLogger(PrivateAccess.class.getName());

    private PrivateAccess() {}

    static boolean hasModes(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** For Windows. A disk that has no access lists is still used, and {@link #holdsFor} then says so. */
    static void setAccessList(Path path) {
        try {
            AclEntry.Builder entry = AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(user(path))
                    .setPermissions(AclEntryPermission.values());
            if (Files.isDirectory(path)) {
                entry.setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT);
            }
            Files.getFileAttributeView(path, AclFileAttributeView.class).setAcl(List.of(entry.build()));
        } catch (IOException e) {
            LOG.log(Level.FINE, "The disk refused an access list", e);
        }
    }

    static boolean holdsFor(Path file) {
        try {
            if (hasModes(file)) {
                return PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
                        .endsWith("------");
            }
            UserPrincipal user = user(file);
            List<AclEntry> list =
                    Files.getFileAttributeView(file, AclFileAttributeView.class).getAcl();
            // Java gives an empty list for a file that has none, which everybody may read.
            return !list.isEmpty()
                    && list.stream().allMatch(entry -> entry.principal().equals(user));
        } catch (IOException e) {
            return false;
        }
    }

    /** Not the file's owner: under "Run as administrator" that is a group, and the next usual start would be locked out. */
    private static UserPrincipal user(Path path) throws IOException {
        NTSystem account = new NTSystem();
        return path.getFileSystem()
                .getUserPrincipalLookupService()
                .lookupPrincipalByName(account.getDomain() + "\\" + account.getName());
    }
}
