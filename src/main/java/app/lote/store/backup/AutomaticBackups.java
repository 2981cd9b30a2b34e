package app.lote.store.backup;

import static java.util.Objects.requireNonNull;

import app.lote.store.db.AutomaticBackup;
import app.lote.store.db.ClosedDatabases;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.db.Sql;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.support.BusyFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;

/** Copies the database after it has changed, verifies the copy, and only then lets older ones go. */
public final class AutomaticBackups {
    /** H2 rewrites these two blocks at the head of its file, and otherwise only appends. */
    private static final int HEADER_BYTES = 2 * 4096;

    private static final int LATEST_KEPT = 2;
    private static final int DAYS_KEPT = 4;
    private static final int WEEKS_KEPT = 4;

    private final Database database;
    private final DataFolder folder;

    public AutomaticBackups(Database database) {
        this.database = database;
        this.folder = database.folder();
    }

    /** Whether the database has commits that no backup has. False until it has been opened. */
    public boolean isDue() {
        return database.commits()
                > AutomaticBackup.newestIn(folder).map(AutomaticBackup::commits).orElse(0L);
    }

    /** Verifies the newest backup. If that is damaged, it is deleted and returned, and a new one is made. */
    public synchronized Optional<Path> replaceIfDamaged(Instant now) {
        Path newest = AutomaticBackup.newestIn(folder)
                .filter(backup -> backup.commits() > 0)
                .map(AutomaticBackup::file)
                .filter(file -> Schema.versionOf(file) == Schema.VERSION)
                .orElse(null);
        if (newest == null) {
            return Optional.empty();
        }
        try {
            long commits = AutomaticBackup.newestIn(folder).orElseThrow().commits();
            new ClosedDatabases(folder).read(newest, handle -> verify(handle, commits, 0));
            return Optional.empty();
        } catch (Failure e) {
            if (e.reason() != Reason.DAMAGED) {
                throw e;
            }
            FileUtils.deleteQuietly(newest.toFile());
            makeIfDue(now);
            return Optional.of(newest);
        }
    }

    public synchronized void makeIfDue(Instant now) {
        if (!isDue()) {
            return;
        }
        Path draft = AutomaticBackup.draftIn(folder);
        Path copy = Schema.fileIn(draft);
        AtomicLong commits = new AtomicLong();
        try {
            Files.createDirectories(draft);
            database.whileClosed(() -> {
                commits.set(database.commits());
                Files.copy(database.file(), copy, StandardCopyOption.REPLACE_EXISTING);
            });
            Disk.sync(copy);
            verify(copy, commits.get());
            Files.setLastModifiedTime(copy, FileTime.from(now));
            Path home = Files.createDirectories(AutomaticBackup.homeFor(folder, commits.get()));
            Disk.rename(copy, Schema.fileIn(home));
            Disk.syncName(home);
            for (AutomaticBackup old : surplus(AutomaticBackup.allIn(folder), ZoneId.systemDefault())) {
                BusyFiles.delete(old.file());
                requireNonNull(old.file().getParent()).toFile().delete(); // unless the user has put something there
            }
        } catch (IOException e) {
            throw Disk.cannotWrite(folder.backups(), e);
        } finally {
            copy.toFile().delete();
            draft.toFile().delete();
        }
    }

    /**
     * All but the latest two, and the last one of each of the latest days and weeks that have one. They are counted and not
     * dated, so a jump of the clock costs one of each at most.
     */
    static List<AutomaticBackup> surplus(List<AutomaticBackup> newestFirst, ZoneId zone) {
        Set<LocalDate> days = new HashSet<>();
        Set<LocalDate> weeks = new HashSet<>();
        List<AutomaticBackup> surplus = new ArrayList<>();
        for (int i = 0; i < newestFirst.size(); i++) {
            LocalDate day = LocalDate.ofInstant(newestFirst.get(i).madeAt(), zone);
            boolean ofItsDay = days.size() < DAYS_KEPT && days.add(day);
            boolean ofItsWeek = weeks.size() < WEEKS_KEPT && weeks.add(day.with(DayOfWeek.MONDAY));
            if (i >= LATEST_KEPT
                    && !ofItsDay
                    && !ofItsWeek
                    && newestFirst.get(i).commits() > 0) {
                surplus.add(newestFirst.get(i));
            }
        }
        return surplus;
    }

    /** After a small change to a large database, only the bytes that the last verified backup lacks need a close look. */
    private void verify(Path copy, long commits) throws IOException {
        AutomaticBackup last = AutomaticBackup.newestIn(folder).orElse(null);
        long since = last != null && isSlightlyLonger(copy, last.file()) ? last.commits() : 0;
        new ClosedDatabases(folder).read(copy, handle -> verify(handle, commits, since));
    }

    private static boolean verify(Handle handle, long commits, long since) throws SQLException {
        DamagedDataException.unless(
                Sql.number(handle, "SELECT commits FROM store_state") == commits, "commits are missing");
        if (since > 0) {
            DataVerifier.verifySince(handle, since);
        } else {
            DataVerifier.verifyAll(handle);
        }
        return true;
    }

    private static boolean isSlightlyLonger(Path copy, Path verified) throws IOException {
        long length = Files.size(verified);
        if (Files.size(copy) < length || Files.size(copy) > length + length / 10) {
            return false;
        }
        try (InputStream old = Files.newInputStream(verified);
                InputStream now = Files.newInputStream(copy)) {
            old.skipNBytes(HEADER_BYTES);
            now.skipNBytes(HEADER_BYTES);
            byte[] oldBytes = new byte[1 << 18];
            byte[] newBytes = new byte[oldBytes.length];
            for (int count = old.readNBytes(oldBytes, 0, oldBytes.length);
                    count > 0;
                    count = old.readNBytes(oldBytes, 0, oldBytes.length)) {
                if (now.readNBytes(newBytes, 0, count) < count
                        || !Arrays.equals(oldBytes, 0, count, newBytes, 0, count)) {
                    return false;
                }
            }
            return true;
        }
    }
}
