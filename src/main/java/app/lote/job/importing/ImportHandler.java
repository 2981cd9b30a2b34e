package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.origin.ListDownload;
import app.lote.job.origin.OriginAccess;
import app.lote.job.supplier.FollowingPublish;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.remote.price.DemoPriceService;
import app.lote.remote.secret.Secrets;
import app.lote.store.db.Database;
import app.lote.support.Sleeper;
import java.time.Clock;

/** Runs imports: gives each its price source, has it prepared and saved, and a list that came by itself published. */
public final class ImportHandler implements JobHandler {
    private final Database database;
    private final Secrets secrets;
    private final Clock clock;
    private final ListDownload download;

    public ImportHandler(Database database, Secrets secrets, Clock clock, Sleeper sleeper) {
        this.download = new ListDownload(database, new OriginAccess(database, secrets), clock, sleeper);
        this.database = database;
        this.secrets = secrets;
        this.clock = clock;
    }

    @Override
    public void run(JobContext context) {
        ImportSpec done = toEnd(context);
        // The attachments that a look into a mailbox has queued are each followed by their own publish.
        if (done.source().publishes() && !done.isDryRun() && !context.isFollowed()) {
            publishAfter(context, done);
        }
    }

    /** Also after a list that has not changed: an earlier publish may have failed, or a rule have changed since. */
    private void publishAfter(JobContext context, ImportSpec list) {
        Callbacks own = list.options().callbacks();
        Callbacks callbacks = list.source().isUnchanged() ? new Callbacks(null, own.onFailure()) : own;
        FollowingPublish.queue(database, context, requireNonNull(list.supplier()), callbacks);
    }

    private ImportSpec toEnd(JobContext context) {
        Pricing pricing = ((ImportSpec) context.job().spec()).options().pricing();
        PriceSource source = pricing.source();
        ImportRun run = new ImportRun(database, clock, download, context);
        if (pricing.demo()) {
            try (DemoPriceService demo = DemoPriceService.start()) {
                return run.toEnd(demo.source(), () -> null);
            }
        }
        return source == null
                ? run.toEnd(null, () -> null)
                : run.toEnd(pricing.pace().applyTo(source), () -> secrets.secretOf(source, context.environment()));
    }
}
