package app.lote.service;

import app.lote.model.run.Callbacks;
import app.lote.model.supplier.SupplierWarning;
import app.lote.queue.Worker;
import app.lote.service.callback.Outbox;
import app.lote.service.job.Imports;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.Jobs;
import app.lote.service.job.Reports;
import app.lote.service.origin.Origins;
import app.lote.service.settings.Preferences;
import app.lote.service.settings.Sources;
import app.lote.service.shop.Shops;
import app.lote.service.supplier.ListSchedule;
import app.lote.service.supplier.RateSchedule;
import app.lote.service.supplier.Suppliers;
import app.lote.store.job.NotifiedAlertStore;
import app.lote.support.ChangeNotifier;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;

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
        ListSchedule lists,
        Origins origins,
        RateSchedule rates,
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

    /** From now on, gets suppliers' lists and exchange rates when they are due, with these callbacks where they have none. */
    public void startSchedules(Callbacks otherwise) {
        rates.start(otherwise);
        lists.start(otherwise);
    }

    /** What needs a look about suppliers, although no job has failed. */
    public List<SupplierWarning> warnings() {
        return Stream.concat(rates.warnings().stream(), lists.warnings().all().stream())
                .toList();
    }

    /** A job that is running is left interrupted, with its saved rows. */
    @Override
    public void close() {
        lists.close();
        rates.close();
        worker.close();
        outbox.close();
        lifecycle.close();
    }
}
