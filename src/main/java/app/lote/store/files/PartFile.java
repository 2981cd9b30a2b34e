package app.lote.store.files;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/**
 * A file that is being written under a hidden name, beside the one that it will become. Its writer holds an OS lock on
 * it, so a part that can be locked was left by a process that was killed, and the next writer in that folder deletes it.
 */
final class PartFile implements Closeable {
    private static final Logger LOG = Logger.getLogger(PartFile.class.getName());
    private static final Pattern NAME = Pattern.compile("\\.lote-[0-9a-f-]{36}\\.part");
    /** A part is locked before its first byte, so an empty one may belong to a writer that is about to lock it. */
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);
    /** Parts named with it are this process's own. It must not even open them: closing would drop their locks. */
    private static final String OWN_PREFIX =
            ".lote-" + UUID.randomUUID().toString().substring(0, 18);
    /** Once for each folder, or writing many files into one would take quadratic time. */
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private final Path target;
    private final Path part;
    private final FileChannel channel;

    /** Who may read the finished file. */
    enum Access {
        /** As the file that it replaces, or as any new file. */
        KEPT,
        OWNER_ONLY
    }

    PartFile(Path target, Access access) throws IOException {
        this.target = target.toAbsolutePath();
        Path folder = requireNonNull(this.target.getParent());
        if (SWEPT.add(folder)) {
            deleteAbandoned(folder);
        }
        part = folder.resolve(OWN_PREFIX + UUID.randomUUID().toString().substring(18) + ".part");
        boolean posix = PrivateAccess.hasModes(folder);
        boolean replaces = Files.exists(target);
        FileAttribute<?>[] mode = posix && (replaces || access == Access.OWNER_ONLY)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
        channel = FileChannel.open(part, Set.of(CREATE_NEW, WRITE), mode);
        if (posix && replaces && access == Access.KEPT) {
            ifSupported(this::copyAccess);
        } else if (!posix && access == Access.OWNER_ONLY) {
            PrivateAccess.setAccessList(part);
        }
        ifSupported(channel::lock);
    }

    OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    /** Renames while the lock is still held, so that no other process takes the finished part for an abandoned one. */
    void finish() throws IOException {
        channel.force(true);
        Disk.rename(part, target);
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(part);
        }
    }

    private void copyAccess() throws IOException {
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(part, PosixFileAttributeView.class);
        ifSupported(() -> view.setGroup(old.group()));
        String mode = PosixFilePermissions.toString(old.permissions());
        if (!view.readAttributes().group().equals(old.group())) {
            // The file has another group now, which gets only the permissions that everybody has.
            mode = mode.substring(0, 3) + mode.substring(6) + mode.substring(6);
        }
        view.setPermissions(PosixFilePermissions.fromString(mode));
        view.setOwner(old.owner());
    }

    private static void deleteAbandoned(Path folder) {
        ifSupported(() -> {
            try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, PartFile::isOfAnotherProcess)) {
                parts.forEach(part -> ifSupported(() -> deleteIfAbandoned(part)));
            }
        });
    }

    private static boolean isOfAnotherProcess(Path file) {
        String name = String.valueOf(file.getFileName());
        return NAME.matcher(name).matches() && !name.startsWith(OWN_PREFIX);
    }

    private static synchronized void deleteIfAbandoned(Path part) throws IOException {
        BasicFileAttributes facts = Files.readAttributes(part, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        boolean justMade = facts.size() == 0
                && facts.lastModifiedTime().toInstant().isAfter(Instant.now().minus(TIME_TO_LOCK));
        if (facts.isRegularFile() && !justMade) {
            try (FileChannel reader = FileChannel.open(part, READ)) {
                if (reader.tryLock(0, Long.MAX_VALUE, true) != null) {
                    Files.delete(part);
                }
            }
        }
    }

    /** Some disks have no owners, modes or locks, and only an administrator may give a file away. */
    private static void ifSupported(FileStep step) {
        try {
            step.run();
        } catch (IOException | DirectoryIteratorException e) {
            LOG.log(Level.FINE, "The disk refused an optional step", e);
        }
    }

    private interface FileStep {
        void run() throws IOException;
    }
}
