package app.lote.store.migration;

import app.lote.store.backup.DataVerifier;
import app.lote.store.db.ClosedDatabases;
import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.db.StorageErrors;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/**
 * Takes an old database through each format up to the present one. The steps work in a folder of their own, and one rename
 * puts the result in place once it is verified. The old files are only read, so a kill or a full disk loses nothing, and
 * the next start begins again.
 */
public final class Migration {
    private static final long SPARE_BYTES = 8 << 20;

    private final Database database;
    private final ClosedDatabases files;
    private final DataFolder folder;
    private final DataFolder withFiles;
    private final DataFolder draft;
    private final Review review;
    private final List<Long> reviews = new ArrayList<>();

    /** Runs a job that holds what today's rules would change in that catalog, and returns its number. */
    @FunctionalInterface
    public interface Review {
        long run(Database draft, String catalog);
    }

    /**
     * A migration that is done.
     *
     * @param reviews the numbers of the jobs that hold changes, one for each catalog that needed it
     */
    public record Result(Path oldDatabase, List<Long> reviews) {}

    /** What lies beside the old database, such as the imports' file copies, is looked for in {@code withFiles}. */
    private Migration(Database database, DataFolder withFiles, Review review) {
        this.database = database;
        this.files = new ClosedDatabases(database.folder());
        this.review = review;
        this.folder = database.folder();
        this.withFiles = withFiles;
        this.draft = new DataFolder(folder.root().resolve("migrating"));
    }

    /** Empty if the folder is new, or of the present format. The listener is told the percentage that is done. */
    public static Optional<Result> runIfNeeded(Database database, Review review, IntConsumer progress) {
        return new Migration(database, database.folder(), review).run(0, progress);
    }

    /** For an unpacked backup, which is damaged if it has fewer commits than that. */
    public static void runOnBackup(Database unpacked, DataFolder withFiles, long commits, Review review) {
        new Migration(unpacked, withFiles, review).run(commits, percent -> {});
    }

    /** The databases of earlier formats, which stay until the user deletes them. */
    public static List<Path> oldDatabasesIn(DataFolder folder) {
        return IntStream.range(1, Schema.VERSION)
                .mapToObj(version -> Schema.fileIn(folder.root(), version))
                .filter(Files::exists)
                .toList();
    }

    /** Version 0.1.0 named a keychain entry by its key alone, so all its data folders shared them. */
    public static boolean usedSharedKeychainEntries(Path folder) {
        return Files.exists(Schema.fileIn(folder, 1));
    }

    private Optional<Result> run(long leastCommits, IntConsumer progress) {
        int version = Schema.refuseNewerIn(folder.root());
        if (database.hasExisted()) {
            return Optional.empty();
        }
        if (version < 2 && Format2Files.hasCommitRecord(folder.root())) {
            throw StorageErrors.damaged(folder, "core.database.missing", null);
        }
        if (version == 0) {
            return Optional.empty();
        }
        Path old = Schema.fileIn(folder.root(), version);
        progress.accept(0);
        database.whileClosed(() -> {
            try {
                FileUtils.deleteDirectory(draft.root().toFile());
                requireRoomFor(old);
                Files.createDirectories(draft.root());
                // After a crash H2 has to write to a file to recover it, so it gets a copy.
                Path source = Files.copy(old, draft.root().resolve("source.mv.db"));
                int halfway = version == 1 ? 45 : 0;
                if (version == 1) {
                    source = toFormat2(source, new MigrationProgress(progress, 0, halfway));
                }
                toFormat3(source, leastCommits, new MigrationProgress(progress, halfway, 90));
                Disk.rename(Schema.fileIn(draft.root()), database.file());
            } finally {
                FileUtils.deleteQuietly(draft.root().toFile());
            }
        });
        progress.accept(100);
        return Optional.of(new Result(old, reviews));
    }

    private Path toFormat2(Path source, MigrationProgress progress) throws IOException {
        if (Format1Step.isCutShort(source)) {
            throw StorageErrors.damaged(folder, "core.database.behind", null);
        }
        Path result = Files.createFile(draft.root().resolve("format-2.mv.db"));
        files.recoverAndRead(
                source,
                old -> files.recoverAndRead(
                        result, target -> Format1Step.copy(old, target, withFiles.copies(), progress)));
        Files.delete(source);
        return result;
    }

    private void toFormat3(Path source, long leastCommits, MigrationProgress progress) throws IOException {
        long expected = Math.max(leastCommits, Format2Files.recordedCommits(folder.root()));
        try (Database target = new Database(draft)) {
            Set<String> toReview = files.recoverAndRead(source, old -> {
                if (Format2Step.commitsOf(old) < expected) {
                    throw StorageErrors.damaged(folder, "core.database.behind", null);
                }
                return new Format2Step(old, target, new AddressKeyStore(folder), progress).copy(withFiles.root());
            });
            Files.delete(source);
            // The automatic backups are ordered by their commits, and the old ones stay among them.
            target.countOnFrom(database.recordedCommits());
            toReview.forEach(catalog -> reviews.add(review.run(target, catalog)));
        } catch (Failure e) {
            throw inDataFolder(e);
        }
        files.read(Schema.fileIn(draft.root()), DataVerifier::verifyAll);
    }

    /** An error of the draft names its folder, which has no backups to offer and no log, and is about to go. */
    private Failure inDataFolder(Failure failure) {
        if (failure.reason() == Reason.DAMAGED && failure.getCause() != null) {
            return StorageErrors.damaged(folder, "core.database.unreadable", failure);
        }
        return failure.reason() == Reason.INTERNAL
                ? new Failure(Reason.INTERNAL, Message.of("core.unexpected", folder.logs()), failure)
                : failure;
    }

    /** A step needs a copy of its source, and a result that is at most twice as large until it is compacted. */
    private void requireRoomFor(Path old) throws IOException {
        long needed = (Schema.versionOf(old) == 1 ? 4 : 3) * Files.size(old) + SPARE_BYTES;
        if (Files.getFileStore(folder.root()).getUsableSpace() < needed) {
            throw Failure.of(Reason.DISK_FULL, "core.migration.no-room", needed / 1_000_000 + 1, folder.root());
        }
    }
}
