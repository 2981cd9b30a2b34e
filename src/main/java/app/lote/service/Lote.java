package app.lote.service;

import app.lote.job.Workbench;
import app.lote.queue.CallerRegistry;
import app.lote.queue.Housekeeping;
import app.lote.queue.JobQueue;
import app.lote.queue.JobRunner;
import app.lote.queue.Worker;
import app.lote.remote.secret.Secrets;
import app.lote.service.callback.CallbackEvents;
import app.lote.service.callback.CallbackSender;
import app.lote.service.callback.Outbox;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.store.files.SettingsFile;
import app.lote.store.job.JobStore;
import app.lote.store.job.OutboxStore;
import app.lote.store.job.Pruning;
import app.lote.store.job.SourceStore;
import app.lote.store.job.Transitions;
import app.lote.store.job.UserTransitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.ChangeNotifier;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/** The services of one data folder, wired together. Making it opens nothing and starts nothing. */
public final class Lote implements AutoCloseable {
    private final DataFolder folder;
    private final Clock clock;
    private final Database database;
    private final ChangeNotifier changes = new ChangeNotifier();
    private final WorkerTransitions runs;
    private final Preferences preferences;
    private final Sources sources;
    private final Outbox outbox;
    private final Worker worker;
    private final Jobs imports;
    private final Submissions submissions;
    private final Backups backups;
    private boolean recovered;

    /** The environment is this process's own; a terminal command brings its own along. */
    public Lote(DataFolder folder, Clock clock, Map<String, String> environment, Secrets secrets) {
        this.folder = folder;
        this.clock = clock;
        database = new Database(folder);
        Transitions transitions =
                new Transitions(database, clock, job -> CallbackEvents.of(job, clock), changes::signal);
        runs = new WorkerTransitions(database, transitions);
        UserTransitions requests = new UserTransitions(transitions);
        JobStore store = new JobStore(database);
        CallerRegistry callers = new CallerRegistry(environment, changes);
        Workbench bench = new Workbench(database, runs, new Compaction(database), clock);

        preferences = new Preferences(new SettingsFile(folder));
        sources = new Sources(new SourceStore(database), secrets, preferences);
        outbox = new Outbox(new OutboxStore(database), new CallbackSender(secrets, clock), callers, changes, clock);
        Housekeeping housekeeping = new Housekeeping(bench, new Pruning(database, transitions), preferences);
        JobQueue queue = new JobQueue(store, runs, callers, changes, clock);
        worker = new Worker(queue, new JobRunner(bench, sources, callers, changes), housekeeping, changes, clock);
        imports = new Jobs(store, requests, runs, callers, sources);
        submissions = new Submissions(database, requests, imports, callers, preferences, clock);
        backups = new Backups(database, runs, worker, preferences, changes, clock);
    }

    /** Opens the database, and marks what the last process left unfinished. Fails as {@code DAMAGED} if it will not. */
    public synchronized void open() {
        if (!recovered) {
            runs.recover();
            recovered = true;
        }
    }

    public Submissions submissions() {
        return submissions;
    }

    public Jobs jobs() {
        return imports;
    }

    public Reports reports() {
        return new Reports(database);
    }

    public Catalogs catalog() {
        return new Catalogs(new CatalogStore(database));
    }

    public Exports exports() {
        return new Exports(new CatalogStore(database), imports);
    }

    public Sources sources() {
        return sources;
    }

    public Outbox outbox() {
        return outbox;
    }

    public Backups backups() {
        return backups;
    }

    public Preferences preferences() {
        return preferences;
    }

    public ApiToken apiToken() {
        return new ApiToken(folder.apiToken());
    }

    public Worker worker() {
        return worker;
    }

    public ChangeNotifier changes() {
        return changes;
    }

    public Clock clock() {
        return clock;
    }

    public Path dataFolder() {
        return folder.root();
    }

    public Path logFolder() {
        return folder.logs();
    }

    /** An import that is running is left interrupted, with its saved rows. */
    @Override
    public void close() {
        worker.close();
        outbox.close();
        database.close();
    }
}
