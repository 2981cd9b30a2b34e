package app.lote.store.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes that survive a crash, and plain words for the ways in which a disk says no. */
public final class Disk {
    /** Enough to record that an import has stopped for want of room. */
    private static final long RESERVE_BYTES = 4 << 20;

    private Disk() {}

    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The file appears whole and synced, or not at all; until then it has a hidden name that ends in ".part". */
    public static void writeWhole(Path file, Content content) throws IOException {
        Path part = file.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            try (FileChannel channel =
                    FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            rename(part, file);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** As {@link #writeWhole}, for a file that the user named. */
    public static void save(Path file, Content content) {
        if (Files.isDirectory(file)) {
            throw Failure.of(Reason.INVALID, "core.file.is-folder", file);
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) { // a pipe or a device must not be replaced
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                writeWhole(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        } catch (UncheckedIOException e) {
            throw cannotWrite(file, requireNonNull(e.getCause()));
        }
    }

    public static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        syncName(to);
    }

    /** A file's new name is safe only once its folder is synced. Windows cannot open a folder, and does not need to. */
    public static void syncName(Path file) throws IOException {
        if (File.separatorChar == '/') {
            try (FileChannel folder = FileChannel.open(requireNonNull(file.getParent()))) {
                folder.force(true);
            }
        }
    }

    public static void requireRoom(Path folder) {
        if (isFull(folder)) {
            throw Failure.of(Reason.DISK_FULL, "core.disk.full", folder);
        }
    }

    public static Failure cannotWrite(Path path, Throwable cause) {
        Path folder = Files.isDirectory(path) ? path : requireNonNullElse(path.getParent(), path);
        if (isFull(folder) || saysFull(cause)) {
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

    private static boolean isFull(Path folder) {
        File file = folder.toFile();
        return file.getUsableSpace() < RESERVE_BYTES && file.getTotalSpace() > 0;
    }

    /** A quota, or a partial file that is gone again, does not show in the free space. */
    private static boolean saysFull(@Nullable Throwable error) {
        return error != null
                && (String.valueOf(error.getMessage()).matches("(?i)no space left.*|.*not enough space.*|disk quota.*")
                        || saysFull(error.getCause()));
    }
}
