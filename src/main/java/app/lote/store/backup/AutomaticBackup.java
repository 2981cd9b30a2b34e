package app.lote.store.backup;

import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** A copy of the database that Lote made by itself, while the file was closed. */
public record AutomaticBackup(Path file, Instant madeAt) {
    public static Optional<AutomaticBackup> newestIn(DataFolder folder) {
        return Stream.of(latest(folder), earlier(folder))
                .flatMap(generation -> in(generation).stream())
                .findFirst();
    }

    /** Keeps the one before it too, in case the damage was already there when this one was made. */
    public static void make(Database database, Instant now) {
        DataFolder folder = database.folder();
        database.whileClosed(() -> {
            Files.createDirectories(earlier(folder));
            Files.createDirectories(latest(folder));
            Optional<AutomaticBackup> previous = in(latest(folder));
            if (previous.isPresent()) {
                Path file = previous.get().file();
                Disk.rename(file, earlier(folder).resolve(file.getFileName()));
            }
            Path copy = latest(folder).resolve(database.file().getFileName());
            Path part = latest(folder).resolve("backup.part");
            try {
                Files.copy(database.file(), part, StandardCopyOption.REPLACE_EXISTING);
                try (FileChannel channel = FileChannel.open(part, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                Files.setLastModifiedTime(part, FileTime.from(now));
                Disk.rename(part, copy);
            } finally {
                Files.deleteIfExists(part);
            }
        });
    }

    private static Optional<AutomaticBackup> in(Path generation) {
        try {
            return Schema.newestIn(generation)
                    .map(file -> new AutomaticBackup(
                            file, Instant.ofEpochMilli(file.toFile().lastModified())));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Path latest(DataFolder folder) {
        return folder.backups().resolve("latest");
    }

    private static Path earlier(DataFolder folder) {
        return folder.backups().resolve("earlier");
    }
}
