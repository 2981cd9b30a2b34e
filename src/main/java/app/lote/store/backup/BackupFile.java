package app.lote.store.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import app.lote.model.source.AddressKeys;
import app.lote.store.db.AutomaticBackup;
import app.lote.store.db.ClosedDatabases;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.db.Sql;
import app.lote.store.db.StorageErrors;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.files.SettingsFile;
import app.lote.store.supplier.AddressKeyStore;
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
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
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

/** The whole data folder as one zip file, without any key or link, the API's token and the logs. */
public final class BackupFile {
    private static final Pattern MEMBER =
            Pattern.compile("lote-\\d{1,6}\\.mv\\.db|settings\\.json|files/[0-9a-f-]{36}");
    private static final Pattern ADDRESS = Pattern.compile("(?i)https?:[^\"\\r\\n]+");
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss").withZone(ZoneId.systemDefault());

    private final Database database;
    private final DataFolder folder;

    /** Brings an unpacked backup to the present format, and fails as damaged if it has fewer commits than that. */
    @FunctionalInterface
    public interface Upgrade {
        void run(Database unpacked, DataFolder withFiles, long commits);
    }

    public BackupFile(Database database) {
        this.database = database;
        this.folder = database.folder();
    }

    /** Verifies the database first. It writes nothing to the data folder, so it works when that one's disk is full. */
    public void write(Path target) {
        Disk.savePrivate(target, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.BEST_SPEED);
            database.whileClosed(() -> {
                Path file = verifiedFile();
                try {
                    add(zip, file);
                } catch (IOException e) {
                    throw Disk.cannotWrite(target, e);
                }
            });
            for (Path file : new FileCopies(folder).all()) {
                add(zip, file);
            }
            if (Files.exists(folder.settings())) {
                zip.putNextEntry(new ZipEntry("settings.json"));
                zip.write(settingsWithoutKeys().getBytes(UTF_8));
            }
            zip.finish();
        });
    }

    /**
     * Restores a zip file from {@link #write}, or an automatic backup. Nothing is touched until the backup has been unpacked,
     * brought to the present format and verified.
     *
     * @return the folder that now holds what was replaced, itself a data folder
     */
    public Path restore(Path backup, Instant now, Upgrade upgrade) {
        DataFolder staged = new DataFolder(folder.root().resolve("restoring"));
        try {
            Schema.refuseNewerIn(folder.root());
            if (Files.exists(staged.root())) {
                PathUtils.deleteDirectory(staged.root());
            }
            Files.createDirectories(staged.copies());
            unpack(backup, staged);
            // Writes wait from here on, or the count of commits could pass the one that the restored database is given.
            AtomicReference<Path> replaced = new AtomicReference<>();
            database.whileClosed(() -> {
                prepare(backup, staged, upgrade);
                replaced.set(Files.createTempDirectory(folder.root(), "replaced-" + STAMP.format(now) + "-"));
                swap(staged, new DataFolder(requireNonNull(replaced.get())));
            });
            return requireNonNull(replaced.get());
        } catch (IOException e) {
            throw Disk.cannotWrite(folder.root(), e);
        } finally {
            FileUtils.deleteQuietly(staged.root().toFile());
        }
    }

    /** A database of an earlier format is backed up as it is, since that may be wanted before it is migrated. */
    private Path verifiedFile() throws IOException {
        if (!database.hasExisted()) {
            return Schema.newestIn(folder.root())
                    .orElseThrow(() -> Failure.of(Reason.INVALID, "core.backup.no-data", folder.root()));
        }
        if (!Files.exists(database.file())) {
            throw StorageErrors.damaged(folder, "core.database.missing", null);
        }
        long expected = database.recordedCommits();
        new ClosedDatabases(database.folder()).read(database.file(), handle -> {
            DamagedDataException.unless(
                    Sql.number(handle, "SELECT commits FROM store_state") >= expected, "commits are missing");
            return DataVerifier.verifyAll(handle);
        });
        return database.file();
    }

    private void add(ZipOutputStream zip, Path file) throws IOException {
        zip.putNextEntry(new ZipEntry(folder.root().relativize(file).toString().replace('\\', '/')));
        Files.copy(file, zip);
    }

    /** It goes by the text, since a file with a mistake in it is backed up too. */
    private String settingsWithoutKeys() throws IOException {
        return ADDRESS.matcher(new String(Files.readAllBytes(folder.settings()), UTF_8))
                .replaceAll(found -> Matcher.quoteReplacement(AddressKeys.replaceInWebhook(
                        found.group().replace("\\/", "/"),
                        key -> AddressKeyStore.placeholderFor(AddressKeys.originOf(found.group()), key))));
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

    private void prepare(Path backup, DataFolder staged, Upgrade upgrade) throws IOException {
        if (Schema.newestIn(staged.root()).isEmpty()) {
            throw notABackup(backup, null);
        }
        // One of Lote's own with fewer commits than its name says has lost its end since it was made.
        long expected = AutomaticBackup.allIn(folder).stream()
                .filter(own -> own.file().equals(backup.toAbsolutePath().normalize()))
                .mapToLong(AutomaticBackup::commits)
                .sum();
        try (Database unpacked = new Database(staged)) {
            // An automatic backup comes without file copies, and relies on those that are here.
            upgrade.run(unpacked, Schema.versionOf(backup) > 0 ? folder : staged, expected);
            unpacked.read(DataVerifier::verifyAll);
            if (unpacked.commits() < expected) {
                throw notABackup(backup, null);
            }
            unpacked.countOnFrom(database.recordedCommits());
        } catch (Failure e) {
            throw e.reason() == Reason.DAMAGED ? notABackup(backup, e) : e;
        }
    }

    /**
     * Copies have unique names and never change, so the backup's join those that are here. One rename then puts the restored
     * database in place: a crash at any point leaves a whole data folder, the old or the new.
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
        AddressKeyStore keys = new AddressKeyStore(folder);
        keys.adoptFrom(staged);
        // The backup's settings have placeholders for the keys of those that they replace.
        keys.hide(new SettingsFile(folder).readForDisplay().callbacks());
        Disk.rename(Schema.fileIn(staged.root()), database.file());
        if (Files.exists(staged.settings())) {
            Disk.rename(staged.settings(), folder.settings());
        }
    }

    private static Failure notABackup(Path file, @Nullable Throwable cause) {
        return new Failure(Reason.BAD_FILE, Message.of("core.backup.not-one", file), cause);
    }
}
