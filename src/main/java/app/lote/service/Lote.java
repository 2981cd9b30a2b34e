package app.lote.service;

import app.lote.queue.Worker;
import app.lote.service.callback.Outbox;
import app.lote.service.job.Imports;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.Jobs;
import app.lote.service.job.Reports;
import app.lote.service.settings.Preferences;
import app.lote.service.settings.Sources;
import app.lote.service.shop.Shops;
import app.lote.service.supplier.LinkSchedule;
import app.lote.service.supplier.Suppliers;
import app.lote.store.job.NotifiedAlertStore;
import app.lote.support.ChangeNotifier;
import java.nio.file.Path;
import java.time.Clock;

/** All that a user can ask of one data folder. Making it opens nothing and starts nothing. */
public record Lote(
        Lifecycle lifecycle,
        Imports imports,
        JobSubmitter submitter,
        Jobs jobs,
        Edits edits,
        Reports reports,
        Catalogs catalog,
        Exports exports,
        Sources sources,
        Shops shops,
        Suppliers suppliers,
        LinkSchedule links,
        Concerns concerns,
        Outbox outbox,
        Backups backups,
        Preferences preferences,
        MovedFiles movedFiles,
        NotifiedAlertStore notifiedAlerts,
        ApiToken apiToken,
        Worker worker,
        ChangeNotifier changes,
        Clock clock,
        Path dataFolder,
        Path logFolder)
        implements AutoCloseable {

    /** A job that is running is left interrupted, with its saved rows. */
    @Override
    public void close() {
        links.close();
        worker.close();
        outbox.close();
        lifecycle.close();
    }
}
