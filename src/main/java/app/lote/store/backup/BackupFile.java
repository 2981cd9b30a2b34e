package app.lote.store.backup;

import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The whole data folder as one zip file, without secrets and logs. */
public final class BackupFile {
    private static final Pattern MEMBER =
            Pattern.compile("lote-\\d{1,6}\\.mv\\.db|settings\\.json|files/[0-9a-f-]{36}");
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss").withZone(ZoneId.systemDefault());

    private final Database database;
    private final DataFolder folder;

    public BackupFile(Database database) {
        this.database = database;
        this.folder = database.folder();
    }

    public void write(Path target) {
        Path snapshot = folder.root().resolve("snapshot.part");
        Disk.save(target, out -> {
            try {
                database.read(handle -> handle.execute("BACKUP TO ?", snapshot.toString()));
                ZipOutputStream zip = new ZipOutputStream(out);
                zip.setLevel(Deflater.BEST_SPEED);
                try (ZipFile made = new ZipFile(snapshot.toFile())) {
                    String name = String.valueOf(database.file().getFileName());
                    zip.putNextEntry(new ZipEntry(name));
                    made.getInputStream(made.getEntry(name)).transferTo(zip);
                }
                for (Path file : filesBesideTheDatabase()) {
                    zip.putNextEntry(new ZipEntry(
                            folder.root().relativize(file).toString().replace('\\', '/')));
                    Files.copy(file, zip);
                }
                zip.finish();
            } finally {
                Files.deleteIfExists(snapshot);
            }
        });
    }

    /**
     * Restores a zip file from {@link #write}, or an automatic backup. Nothing is touched until the backup has been
     * unpacked and has opened.
     *
     * @return the folder that now holds what was replaced, itself a data folder
     */
    public Path restore(Path backup, Instant now) {
        DataFolder staged = new DataFolder(folder.root().resolve("restoring"));
        try {
            Schema.CURRENT.refuseNewerIn(folder.root());
            discard(staged);
            Files.createDirectories(staged.copies());
            unpack(backup, staged);
            requireSound(backup, staged);
            Path replaced = Files.createTempDirectory(folder.root(), "replaced-" + STAMP.format(now) + "-");
            database.whileClosed(() -> swap(staged, new DataFolder(replaced)));
            return replaced;
        } catch (IOException e) {
            throw Disk.cannotWrite(folder.root(), e);
        } finally {
            FileUtils.deleteQuietly(staged.root().toFile());
        }
    }

    private List<Path> filesBesideTheDatabase() throws IOException {
        List<Path> files = new ArrayList<>(new FileCopies(folder).all());
        if (Files.exists(folder.settings())) {
            files.add(folder.settings());
        }
        return files;
    }

    private static void unpack(Path backup, DataFolder staged) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw Disk.cannotRead(backup, new NoSuchFileException(backup.toString()));
        }
        if (Schema.versionOf(backup) > 0) {
            Disk.writeWhole(staged.root().resolve(backup.getFileName()), out -> Files.copy(backup, out));
            return;
        }
        try (ZipFile zip = new ZipFile(backup.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (MEMBER.matcher(entry.getName()).matches()) {
                    Disk.writeWhole(staged.root().resolve(entry.getName()), out -> extract(zip, entry, out));
                }
            }
        } catch (ZipException | EOFException e) {
            throw notABackup(backup, e);
        }
    }

    private static void extract(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        // ZipFile leaves the checksum to its caller.
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            in.transferTo(out);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName());
            }
        }
    }

    private static void requireSound(Path backup, DataFolder staged) throws IOException {
        if (Schema.newestIn(staged.root()).isEmpty()) {
            throw notABackup(backup, null);
        }
        try (Database trial = new Database(staged)) {
            new JobStore(trial).recent(0);
        } catch (Failure e) {
            throw e.reason() == Reason.DAMAGED ? notABackup(backup, e) : e;
        }
    }

    /**
     * Copies have unique names and never change, so the backup's join those that are here. One rename then puts the
     * restored database in place: a crash at any point leaves a whole data folder, the old or the new.
     */
    private void swap(DataFolder staged, DataFolder replaced) throws IOException {
        Files.createDirectories(folder.copies());
        Files.createDirectories(replaced.copies());
        List<Path> present = filesBesideTheDatabase();
        Schema.newestIn(folder.root()).ifPresent(present::add);
        for (Path file : present) {
            Disk.writeWhole(replaced.root().resolve(folder.root().relativize(file)), out -> Files.copy(file, out));
        }
        for (Path copy : new FileCopies(staged).all()) {
            Disk.rename(copy, folder.copies().resolve(copy.getFileName()));
        }
        Disk.rename(Schema.CURRENT.fileIn(staged.root()), database.file());
        if (Files.exists(staged.settings())) {
            Disk.rename(staged.settings(), folder.settings());
        }
    }

    private static void discard(DataFolder staged) throws IOException {
        if (Files.exists(staged.root())) {
            PathUtils.deleteDirectory(staged.root());
        }
    }

    private static Failure notABackup(Path file, @Nullable Throwable cause) {
        return new Failure(Reason.BAD_FILE, Message.of("core.backup.not-one", file), cause);
    }
}
