package app.lote.service;

import app.lote.queue.Worker;
import app.lote.store.backup.AutomaticBackup;
import app.lote.store.backup.BackupFile;
import app.lote.store.db.Database;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.ChangeNotifier;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** Backs the data folder up, and brings a backup back. */
public final class Backups {
    private final Database database;
    private final WorkerTransitions runs;
    private final Worker worker;
    private final Preferences preferences;
    private final ChangeNotifier changes;
    private final Clock clock;

    /** The latest backup that Lote made by itself. */
    public record Automatic(Path file, Instant madeAt) {}

    Backups(
            Database database,
            WorkerTransitions runs,
            Worker worker,
            Preferences preferences,
            ChangeNotifier changes,
            Clock clock) {
        this.database = database;
        this.runs = runs;
        this.worker = worker;
        this.preferences = preferences;
        this.changes = changes;
        this.clock = clock;
    }

    public synchronized void backUpTo(Path file) {
        new BackupFile(database).write(file);
    }

    public Optional<Automatic> automatic() {
        return AutomaticBackup.newestIn(database.folder()).map(backup -> new Automatic(backup.file(), backup.madeAt()));
    }

    /**
     * Works also when the database does not open, but not while an import runs.
     *
     * @return the folder that now holds the data that was replaced
     */
    public Path restore(Path file) {
        return worker.whileIdle(() -> {
            Path replaced = new BackupFile(database).restore(file, clock.instant());
            runs.recover();
            preferences.reload();
            changes.signal();
            return replaced;
        });
    }
}
