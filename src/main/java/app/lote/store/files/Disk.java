package app.lote.store.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.support.BusyFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes that survive a crash, and clear messages for disk errors. */
public final class Disk {
    /** Enough to record that an import has stopped for want of room. */
    private static final long RESERVE_BYTES = 4 << 20;

    private Disk() {}

    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * The file appears whole and synced, or not at all; until then it has a hidden name that ends in ".part". A file that
     * is replaced keeps its mode and, as far as this user may give them, its owner and group.
     */
    public static void writeWhole(Path file, Content content) throws IOException {
        writeWhole(file, PartFile.Access.KEPT, content);
    }

    /** As {@link #writeWhole}, for a file that the user named. */
    public static void save(Path file, Content content) {
        save(file, PartFile.Access.KEPT, content);
    }

    /** As {@link #save}, but from its first moment only this user can read the file. */
    public static void savePrivate(Path file, Content content) {
        save(file, PartFile.Access.OWNER_ONLY, content);
    }

    private static void save(Path file, PartFile.Access access, Content content) {
        if (Files.isDirectory(file)) {
            throw Failure.of(Reason.INVALID, "core.file.is-folder", file);
        }
        Content blamed = out -> new TargetStream(out).fill(file, content);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) { // a pipe or a device must not be replaced
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.WRITE)) {
                    blamed.writeTo(out);
                }
            } else {
                writeWhole(Files.exists(file) ? file.toRealPath() : file, access, blamed);
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private static void writeWhole(Path file, PartFile.Access access, Content content) throws IOException {
        try (PartFile part = new PartFile(file, access)) {
            OutputStream out = new BufferedOutputStream(part.stream(), 1 << 16);
            content.writeTo(out);
            out.flush();
            part.finish();
        }
    }

    public static void rename(Path from, Path to) throws IOException {
        BusyFiles.rename(from, to);
        syncName(to);
    }

    public static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** A file's new name is safe only once its folder is synced. Windows cannot open a folder, and does not need to. */
    public static void syncName(Path file) throws IOException {
        if (File.separatorChar == '/') {
            try (FileChannel folder = FileChannel.open(requireNonNull(file.getParent()))) {
                folder.force(true);
            }
        }
    }

    /** False also on a disk that has no access rights, such as most memory sticks. */
    public static boolean isPrivate(Path file) {
        return PrivateAccess.holdsFor(file);
    }

    public static void requireRoom(Path folder) {
        if (isFull(folder)) {
            throw Failure.of(Reason.DISK_FULL, "core.disk.full", folder);
        }
    }

    /** {@code cause} must come from writing to that path, whose disk is the one that may be called full. */
    public static Failure cannotWrite(Path path, Throwable cause) {
        Path folder = folderOf(path);
        if (saysFull(cause) || (isFull(folder) && Files.isWritable(folder) && !hasOwnCause(cause))) {
            return new Failure(Reason.DISK_FULL, Message.of("core.disk.full", folder), cause);
        }
        return new Failure(Reason.STORAGE, Message.of("core.file.cannot-write", path, explain(cause)), cause);
    }

    public static Failure cannotRead(Path file, IOException cause) {
        return new Failure(Reason.BAD_FILE, Message.of("core.file.cannot-read", file, explain(cause)), cause);
    }

    private static Message explain(Throwable cause) {
        if (cause instanceof NoSuchFileException) {
            return Message.of("core.io.missing");
        }
        if (cause instanceof BusyFiles.HeldOpen) {
            return Message.of("core.io.held-open");
        }
        if (cause instanceof AccessDeniedException) {
            return Message.of("core.io.denied");
        }
        if (cause instanceof FileAlreadyExistsException) {
            return Message.of("core.io.in-the-way");
        }
        if (cause.getCause() != null) {
            return explain(cause.getCause());
        }
        String words = cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
        return Message.of(
                "core.text",
                requireNonNullElse(words, cause.toString()).lines().findFirst().orElse(""));
    }

    /** A link may lead to another disk. */
    private static Path folderOf(Path path) {
        Path real;
        try {
            real = Files.isSymbolicLink(path) ? path.toRealPath() : path.toAbsolutePath();
        } catch (IOException e) {
            real = path.toAbsolutePath();
        }
        return Files.isDirectory(real) ? real : requireNonNullElse(real.getParent(), real);
    }

    /** Whether the error has a cause other than a full disk, however little room is left. */
    private static boolean hasOwnCause(Throwable error) {
        return error instanceof NoSuchFileException
                || error instanceof AccessDeniedException
                || error instanceof BusyFiles.HeldOpen
                || error instanceof FileAlreadyExistsException;
    }

    private static boolean isFull(Path folder) {
        File file = folder.toFile();
        return file.getUsableSpace() < RESERVE_BYTES && file.getTotalSpace() > 0;
    }

    /** A quota, or a partial file that is gone again, does not show in the free space. */
    private static boolean saysFull(@Nullable Throwable error) {
        return error != null
                && (String.valueOf(error.getMessage())
                                .matches("(?i)(.*: )?(no space left|disk quota).*|.*not enough space.*")
                        || saysFull(error.getCause()));
    }

    /** Remembers errors of the file being saved, to tell them from errors of other files that its content uses. */
    private static final class TargetStream extends ProxyOutputStream {
        private @Nullable IOException ownError;

        TargetStream(OutputStream target) {
            super(target);
        }

        @Override
        protected void handleIOException(IOException error) throws IOException {
            ownError = error;
            throw error;
        }

        void fill(Path file, Content content) throws IOException {
            try {
                content.writeTo(this);
            } catch (IOException | UncheckedIOException e) {
                if (ownError == null) {
                    throw failedElsewhere(file, e);
                }
            } catch (RuntimeException e) {
                if (ownError == null) {
                    throw e;
                }
            }
            if (ownError != null) { // however the content wrapped it, and even if it swallowed it
                throw ownError;
            }
        }

        private static Failure failedElsewhere(Path file, Exception error) {
            if (!saysFull(error)) {
                return new Failure(Reason.STORAGE, Message.of("disk.source-failed", file, explain(error)), error);
            }
            return error instanceof FileSystemException named && named.getFile() != null
                    ? cannotWrite(Path.of(named.getFile()), error)
                    : new Failure(Reason.DISK_FULL, Message.of("disk.scratch-full", file), error);
        }
    }
}
