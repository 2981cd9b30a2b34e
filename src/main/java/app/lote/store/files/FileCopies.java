package app.lote.store.files;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Lote's own copies of the files that it has accepted. A copy never changes. */
public final class FileCopies {
    private final Path folder;

    public FileCopies(DataFolder data) {
        this.folder = data.copies();
    }

    /** Returns the new copy's name, once it is on the disk. */
    public String add(InputStream bytes, long mostBytes) {
        String name = UUID.randomUUID().toString();
        try {
            Files.createDirectories(folder);
            Disk.writeWhole(path(name), out -> {
                byte[] buffer = new byte[1 << 16];
                long total = 0;
                for (int count = read(bytes, buffer); count > 0; count = read(bytes, buffer)) {
                    total += count;
                    requireWithin(total, mostBytes);
                    out.write(buffer, 0, count);
                }
            });
            return name;
        } catch (IOException e) {
            throw Disk.cannotWrite(folder, e);
        }
    }

    public static void requireWithin(long bytes, long mostBytes) {
        if (bytes > mostBytes) {
            throw Failure.of(Reason.TOO_LARGE, "core.file.too-large", mostBytes >> 20);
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
            Files.deleteIfExists(path(name));
        } catch (IOException e) {
            throw Disk.cannotWrite(path(name), e);
        }
    }

    /**
     * Deletes the copies that no import needs any more. One that no import knows may be about to get its record, so it
     * is given a day, by the clock that dated it.
     */
    public void keepOnly(Map<String, Boolean> needed) {
        long dayAgo = System.currentTimeMillis() - TimeUnit.DAYS.toMillis(1);
        for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (!needed.getOrDefault(file.getName(), file.lastModified() > dayAgo)) {
                delete(file.getName());
            }
        }
    }

    public List<Path> all() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.toString().endsWith(".part")).toList();
        }
    }

    private static int read(InputStream bytes, byte[] buffer) {
        try {
            return bytes.readNBytes(buffer, 0, buffer.length);
        } catch (IOException e) {
            throw new Failure(Reason.BAD_FILE, Message.of("core.file.broke-off"), e);
        }
    }
}
