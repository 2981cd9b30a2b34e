package app.lote.app;

import app.lote.job.JobHandler;
import app.lote.job.edit.DecisionHandler;
import app.lote.job.edit.EditHandler;
import app.lote.job.importing.ImportHandler;
import app.lote.job.supplier.MendHandler;
import app.lote.job.supplier.OffersHandler;
import app.lote.job.supplier.RulesHandler;
import app.lote.job.undo.UndoHandler;
import app.lote.model.job.spec.JobKind;
import app.lote.queue.CallerRegistry;
import app.lote.queue.Housekeeping;
import app.lote.queue.JobQueue;
import app.lote.queue.JobRunner;
import app.lote.queue.Worker;
import app.lote.remote.bank.BankClient;
import app.lote.remote.secret.Secrets;
import app.lote.service.ApiToken;
import app.lote.service.Backups;
import app.lote.service.Catalogs;
import app.lote.service.Concerns;
import app.lote.service.Edits;
import app.lote.service.Exports;
import app.lote.service.Lifecycle;
import app.lote.service.Lote;
import app.lote.service.MovedFiles;
import app.lote.service.callback.CallbackEvents;
import app.lote.service.callback.CallbackSender;
import app.lote.service.callback.Outbox;
import app.lote.service.job.Imports;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.Jobs;
import app.lote.service.job.ListSources;
import app.lote.service.job.OptionsCheck;
import app.lote.service.job.Reports;
import app.lote.service.origin.Origins;
import app.lote.service.settings.Preferences;
import app.lote.service.settings.Sources;
import app.lote.service.shop.Shops;
import app.lote.service.supplier.Banks;
import app.lote.service.supplier.ListSchedule;
import app.lote.service.supplier.RateSchedule;
import app.lote.service.supplier.SupplierEditor;
import app.lote.service.supplier.Suppliers;
import app.lote.store.backup.AutomaticBackups;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.store.files.FileCopies;
import app.lote.store.files.SettingsFile;
import app.lote.store.job.JobStore;
import app.lote.store.job.MovedFileStore;
import app.lote.store.job.NotifiedAlertStore;
import app.lote.store.job.OutboxStore;
import app.lote.store.job.SourceStore;
import app.lote.store.job.Transitions;
import app.lote.store.job.UserTransitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.store.removal.CatalogRemover;
import app.lote.store.removal.Pruning;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Sleeper;
import java.time.Clock;
import java.util.Map;
import java.util.Set;

/** Builds the services of one data folder. All wiring is here and in {@link ShopWiring}. */
public final class Wiring {
    private final Clock clock;
    private final Sleeper sleeper;
    private final Secrets secrets;
    private final ChangeNotifier changes = new ChangeNotifier();
    private final Database database;
    private final Transitions transitions;
    private final WorkerTransitions byWorker;
    private final UserTransitions byUser;
    private final AddressKeyStore keys;
    private final Preferences preferences;
    private final CallerRegistry callers;

    private Wiring(DataFolder folder, Clock clock, Sleeper sleeper, Map<String, String> environment, Secrets secrets) {
        this.clock = clock;
        this.sleeper = sleeper;
        this.secrets = secrets;
        database = new Database(folder);
        transitions = new Transitions(database, clock, job -> CallbackEvents.of(job, clock), changes::signal);
        byWorker = new WorkerTransitions(database, transitions);
        byUser = new UserTransitions(transitions);
        keys = new AddressKeyStore(folder);
        preferences = new Preferences(new SettingsFile(folder), keys);
        callers = new CallerRegistry(environment, Set.of(CallbackSender.SECRET_VARIABLE), changes);
    }

    /** The environment is this process's own; a terminal command brings its own along. */
    public static Lote lote(
            DataFolder folder, Clock clock, Sleeper sleeper, Map<String, String> environment, Secrets secrets) {
        return new Wiring(folder, clock, sleeper, environment, secrets).services(folder, new BankClient(environment));
    }

    private Lote services(DataFolder folder, BankClient bankClient) {
        ShopWiring shopWiring = new ShopWiring(database, secrets, changes, clock, sleeper);
        Sources sources = new Sources(new SourceStore(database), shopWiring::priceSources, secrets, keys, preferences);
        Banks banks = new Banks(database, bankClient, changes, clock);
        RateSchedule rates = new RateSchedule(database, byUser, banks, preferences, changes, clock);
        JobRunner runner =
                new JobRunner(database, byWorker, shopWiring.handlers(handlers(rates)), callers, changes, clock);
        Jobs jobs = new Jobs(database, byUser, byWorker, callers, runner, sources, shopWiring.requests());
        ListSources lists = new ListSources(database, sources);
        JobSubmitter submitter = new JobSubmitter(database, byUser, jobs, callers, preferences, shopWiring.requests());
        Origins origins = Origins.of(database, secrets, changes, clock);
        OptionsCheck check = new OptionsCheck(preferences, keys);
        Imports imports =
                new Imports(database, submitter, shopWiring.requests(), lists, origins.editor(), check, clock);
        Shops shops = shopWiring.facade(sources, submitter);
        AutomaticBackups automaticBackups = new AutomaticBackups(database);
        Worker worker = worker(runner, automaticBackups, origins);
        CatalogStore products = new CatalogStore(database); // shared, since it keeps what it has read
        Catalogs catalogs = new Catalogs(database);
        SupplierEditor editor = new SupplierEditor(database, check, origins.editor(), jobs, submitter, banks, changes);
        return new Lote(
                new Lifecycle(database, byWorker, preferences, clock),
                imports,
                submitter,
                jobs,
                new Edits(database, catalogs, runner, submitter, new CatalogRemover(transitions), preferences),
                new Reports(database),
                catalogs,
                new Exports(database, catalogs),
                sources,
                shops,
                new Suppliers(database, lists, editor, submitter, clock),
                new ListSchedule(database, lists, imports, jobs, changes, clock),
                origins,
                rates,
                new Concerns(database, products, shops, changes),
                new Outbox(
                        new OutboxStore(database), new CallbackSender(secrets, keys, clock), callers, changes, clock),
                new Backups(database, automaticBackups, byWorker, worker, preferences, changes, clock),
                preferences,
                new MovedFiles(new MovedFileStore(database), new FileCopies(folder)),
                new NotifiedAlertStore(database),
                new ApiToken(folder.apiToken()),
                worker,
                changes,
                clock,
                folder.root(),
                folder.logs());
    }

    private Worker worker(JobRunner runner, AutomaticBackups backups, Origins origins) {
        Pruning pruning = new Pruning(database, transitions, origins.editor()::forget);
        Housekeeping housekeeping = new Housekeeping(database, pruning, backups, preferences::keepFor, clock);
        JobQueue queue = new JobQueue(new JobStore(database), byWorker, callers, changes, clock);
        return new Worker(queue, runner, housekeeping, changes, clock);
    }

    private Map<JobKind, JobHandler> handlers(RateSchedule rates) {
        return Map.of(
                JobKind.IMPORT,
                rates.before(new ImportHandler(database, secrets, clock, sleeper)),
                JobKind.UNDO,
                new UndoHandler(database),
                JobKind.EDIT,
                new MendHandler(database, new EditHandler(new Journal(database))),
                JobKind.REPRICE,
                new RulesHandler(database),
                JobKind.RULES,
                new RulesHandler(database),
                JobKind.DECISION,
                new DecisionHandler(database),
                JobKind.OFFERS,
                new OffersHandler(database));
    }
}
