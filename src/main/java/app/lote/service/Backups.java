package app.lote.service;

import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.source.PriceSource;
import app.lote.model.supplier.Supplier;
import app.lote.queue.Worker;
import app.lote.service.job.OutputGuard;
import app.lote.service.settings.Preferences;
import app.lote.store.backup.AutomaticBackups;
import app.lote.store.backup.BackupFile;
import app.lote.store.backup.DataVerifier;
import app.lote.store.db.AutomaticBackup;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobStore;
import app.lote.store.job.SourceStore;
import app.lote.store.job.WorkerTransitions;
import app.lote.store.migration.Migration;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.text.Message;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Verifies the data folder, backs it up, and brings a backup back. */
public final class Backups {
    private final Database database;
    private final AutomaticBackups automatic;
    private final WorkerTransitions transitions;
    private final Worker worker;
    private final Preferences preferences;
    private final ChangeNotifier changes;
    private final Clock clock;

    /** A backup that Lote made by itself. */
    public record Automatic(Path file, Instant madeAt) {}

    /**
     * What a check found of a sound database.
     *
     * @param faults what is wrong beside the database, each with what to do
     * @param backup the newest automatic backup, which is sound unless one of the faults says otherwise
     * @param leftOver the databases of earlier formats, which are no longer needed
     */
    public record Check(
            int catalogs,
            int products,
            int jobs,
            List<Message> faults,
            @Nullable Automatic backup,
            List<Path> leftOver) {
        /** What is in order, a sentence each. */
        public List<Message> findings() {
            List<Message> lines = new ArrayList<>(List.of(Message.of("core.check.sound", products, catalogs, jobs)));
            if (backup != null) {
                lines.add(Message.of("core.check.backup", backup.madeAt()));
            }
            leftOver.forEach(file -> lines.add(Message.of("core.check.left-over", file)));
            return lines;
        }
    }

    public Backups(
            Database database,
            AutomaticBackups automatic,
            WorkerTransitions transitions,
            Worker worker,
            Preferences preferences,
            ChangeNotifier changes,
            Clock clock) {
        this.database = database;
        this.automatic = automatic;
        this.transitions = transitions;
        this.worker = worker;
        this.preferences = preferences;
        this.changes = changes;
        this.clock = clock;
    }

    /** Reads the database, the file copies, the settings and the newest backup. Fails as {@code DAMAGED} if the database is. */
    public Check check() {
        database.whileClosed(() -> {}); // so that pages come from the disk, not from H2's cache
        DataVerifier.Tally tally = database.read(DataVerifier::verifyAll);
        List<Message> faults = new ArrayList<>();
        preferences.trouble().ifPresent(failure -> faults.add(failure.message()));
        faults.addAll(damagedCopies());
        automatic
                .replaceIfDamaged(clock.instant())
                .ifPresent(file -> faults.add(Message.of("core.check.backup-replaced", file)));
        return new Check(
                tally.catalogs(),
                tally.products(),
                tally.jobs(),
                faults,
                automatic().orElse(null),
                Migration.oldDatabasesIn(database.folder()));
    }

    /**
     * A damaged database is refused, so that it replaces no good backup.
     *
     * @return whether this user alone can read the file, which depends on its disk
     */
    public synchronized boolean backUpTo(Path file) {
        OutputGuard.require(file, database.folder(), null);
        new BackupFile(database).write(file);
        return Disk.isPrivate(file);
    }

    /** The newest. */
    public Optional<Automatic> automatic() {
        return AutomaticBackup.newestIn(database.folder()).map(backup -> new Automatic(backup.file(), backup.madeAt()));
    }

    /**
     * Works also when the database does not open, but not while a job runs.
     *
     * @return the folder that now holds the data that was replaced
     */
    public Path restore(Path file) {
        return worker.whileIdle(() -> {
            Path replaced = new BackupFile(database).restore(file, clock.instant(), this::upgrade);
            transitions.recover();
            preferences.reload();
            changes.signal();
            return replaced;
        });
    }

    /** The hosts of the saved webhooks and price sources whose keys are not on this computer, as after a restore. */
    public List<String> hostsWithoutKeys() {
        Stream<String> ofSuppliers = new SupplierStore(database)
                .all().stream()
                        .map(Supplier::options)
                        .flatMap(options -> Stream.concat(
                                options.callbacks().destinations().stream(),
                                Stream.ofNullable(options.pricing().source()).map(PriceSource::url)));
        return Stream.of(
                        preferences.get().callbacks().destinations().stream(),
                        new SourceStore(database).all().stream().map(PriceSource::url),
                        ofSuppliers)
                .flatMap(addresses -> addresses)
                .filter(new AddressKeyStore(database.folder())::lacksKeyOf)
                .map(Callbacks::shown)
                .distinct()
                .toList();
    }

    private void upgrade(Database unpacked, DataFolder withFiles, long commits) {
        Migration.runOnBackup(unpacked, withFiles, commits, new UpgradeReview(clock)::run);
    }

    /** A fault for each job whose file copy is missing or changed. A copy that several jobs share is read once. */
    private List<Message> damagedCopies() {
        FileCopies copies = new FileCopies(database.folder());
        Map<String, Optional<String>> fingerprints = new HashMap<>();
        List<Message> faults = new ArrayList<>();
        for (JobStatus job : new JobStore(database).all()) {
            String copy = job.job().spec().fileCopy();
            if (copy == null || job.whyNoDetails().isPresent()) {
                continue;
            }
            Optional<String> found =
                    fingerprints.computeIfAbsent(copy, name -> Optional.ofNullable(copies.fingerprintOf(name)));
            if (found.isEmpty() || !found.get().equals(job.file().fingerprint())) {
                faults.add(Message.of("core.check.copy-damaged", Long.toString(job.id()), job.title()));
            }
        }
        return faults;
    }
}
