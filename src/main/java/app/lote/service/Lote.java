package app.lote.service;

import app.lote.engine.Workbench;
import app.lote.price.Secrets;
import app.lote.store.CatalogStore;
import app.lote.store.Compaction;
import app.lote.store.DataFolder;
import app.lote.store.Database;
import app.lote.store.ImportStore;
import app.lote.store.OutboxStore;
import app.lote.store.Pruning;
import app.lote.store.Requests;
import app.lote.store.Runs;
import app.lote.store.SettingsFile;
import app.lote.store.SourceStore;
import app.lote.store.Transitions;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/** The services of one data folder, wired together. Making it opens nothing and starts nothing. */
public final class Lote implements AutoCloseable {
    private final DataFolder folder;
    private final Clock clock;
    private final Database database;
    private final Changes changes = new Changes();
    private final Runs runs;
    private final Preferences preferences;
    private final Sources sources;
    private final Outbox outbox;
    private final Worker worker;
    private final Imports imports;
    private final Submissions submissions;
    private final Backups backups;
    private boolean recovered;

    /** The environment is this process's own; a terminal command brings its own along. */
    public Lote(DataFolder folder, Clock clock, Map<String, String> environment, Secrets secrets) {
        this.folder = folder;
        this.clock = clock;
        database = new Database(folder);
        Transitions transitions = new Transitions(database, clock, job -> Events.of(job, clock), changes::signal);
        runs = new Runs(database, transitions);
        Requests requests = new Requests(transitions);
        ImportStore store = new ImportStore(database);
        Callers callers = new Callers(environment, changes);
        Workbench bench = new Workbench(database, runs, new Compaction(database), clock);

        preferences = new Preferences(new SettingsFile(folder));
        sources = new Sources(new SourceStore(database), secrets, preferences);
        outbox = new Outbox(new OutboxStore(database), new Courier(secrets, clock), callers, changes, clock);
        Housekeeping housekeeping = new Housekeeping(bench, new Pruning(database, transitions), preferences);
        Queue queue = new Queue(store, runs, callers, changes, clock);
        worker = new Worker(queue, new Runner(bench, sources, callers, changes), housekeeping, changes, clock);
        imports = new Imports(store, requests, runs, callers, sources);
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

    public Imports imports() {
        return imports;
    }

    public Reports reports() {
        return new Reports(database);
    }

    public Catalog catalog() {
        return new Catalog(new CatalogStore(database));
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

    public Changes changes() {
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
