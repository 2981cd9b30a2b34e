package app.lote.job.importing;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.remote.price.DemoPriceService;
import app.lote.remote.secret.Secrets;
import app.lote.store.db.Database;
import java.time.Clock;
import java.util.function.Consumer;

/** Runs imports: gives each its price source, and has it prepared and saved. */
public final class ImportHandler implements JobHandler {
    private final Database database;
    private final Secrets secrets;
    private final Clock clock;
    private final Consumer<Job> publisher;

    /** The publisher is given each supplier's list that is to reach a shop. It may be given the same one twice. */
    public ImportHandler(Database database, Secrets secrets, Clock clock, Consumer<Job> publisher) {
        this.publisher = publisher;
        this.database = database;
        this.secrets = secrets;
        this.clock = clock;
    }

    @Override
    public void run(JobContext context) {
        ImportSpec done = toEnd(context);
        if (done.source().publishes() && !done.source().unchanged() && !done.isDryRun()) {
            publisher.accept(context.job());
        }
    }

    private ImportSpec toEnd(JobContext context) {
        Pricing pricing = ((ImportSpec) context.job().spec()).options().pricing();
        PriceSource source = pricing.source();
        ImportRun run = new ImportRun(database, clock, context);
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
