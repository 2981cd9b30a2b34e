package app.lote.store.files;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.BusyFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** Lote's own copies of the files that it has accepted. A copy never changes. */
public final class FileCopies {
    /** A copy's name. Whatever else lies in the folder is not Lote's, and is left alone. */
    private static final Pattern NAME = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Path folder;

    public FileCopies(DataFolder data) {
        this.folder = data.copies();
    }

    /** Lote's own copy of a file, with its length and checksum as one text. */
    public record Copy(String name, String fingerprint) {}

    /** Returns once the copy is on the disk. */
    public Copy add(InputStream bytes, long mostBytes) {
        String name = UUID.randomUUID().toString();
        CRC32C crc = new CRC32C();
        try {
            Files.createDirectories(folder);
            Disk.writeWhole(path(name), out -> {
                byte[] buffer = new byte[1 << 16];
                long total = 0;
                for (int count = read(bytes, buffer); count > 0; count = read(bytes, buffer)) {
                    total += count;
                    requireWithin(total, mostBytes);
                    crc.update(buffer, 0, count);
                    out.write(buffer, 0, count);
                }
            });
            return new Copy(name, fingerprint(Files.size(path(name)), crc));
        } catch (IOException e) {
            throw Disk.cannotWrite(folder, e);
        }
    }

    /** Of the copy as it is now; null if it cannot be read. */
    public @Nullable String fingerprintOf(String name) {
        CRC32C crc = new CRC32C();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(path(name)), crc)) {
            return fingerprint(in.transferTo(OutputStream.nullOutputStream()), crc);
        } catch (IOException e) {
            return null;
        }
    }

    public static void requireWithin(long bytes, long mostBytes) {
        if (bytes > mostBytes) {
            throw Failure.of(Reason.TOO_LARGE, "core.file.too-large", mostBytes / 1_000_000);
        }
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    /** False too if either cannot be read. */
    public boolean hasSameBytes(String name, Path other) {
        try {
            return Files.mismatch(path(name), other) < 0;
        } catch (IOException e) {
            return false;
        }
    }

    public void delete(String name) {
        try {
            BusyFiles.delete(path(name));
        } catch (IOException e) {
            throw Disk.cannotWrite(path(name), e);
        }
    }

    /**
     * Deletes the copies that no import needs any more. A copy with no import may belong to one that is being accepted,
     * so it is kept until its file is a day old by the system's clock.
     */
    public void keepOnly(Map<String, Boolean> needed) {
        long dayAgo = System.currentTimeMillis() - TimeUnit.DAYS.toMillis(1);
        for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (isCopyOrPart(file.getName()) && !needed.getOrDefault(file.getName(), file.lastModified() > dayAgo)) {
                delete(file.getName());
            }
        }
    }

    public List<Path> all() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> isCopy(String.valueOf(file.getFileName())))
                    .toList();
        }
    }

    private static int read(InputStream bytes, byte[] buffer) {
        try {
            return bytes.readNBytes(buffer, 0, buffer.length);
        } catch (IOException e) {
            throw new Failure(Reason.BAD_FILE, Message.of("core.file.broke-off"), e);
        }
    }

    private static boolean isCopy(String name) {
        return NAME.matcher(name).matches();
    }

    /** A part is what a kill left of a copy that was being made. */
    static boolean isCopyOrPart(String name) {
        return isCopy(name.replaceFirst("^\\.(?:lote-)?(.*)\\.part$", "$1"));
    }

    private static String fingerprint(long length, CRC32C crc) {
        return length + "-" + Long.toHexString(crc.getValue());
    }
}
