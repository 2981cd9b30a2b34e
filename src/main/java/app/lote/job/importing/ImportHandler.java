package app.lote.job.importing;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.model.job.ImportSpec;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.remote.price.DemoPriceService;
import app.lote.remote.secret.Secrets;
import app.lote.store.db.Database;
import java.time.Clock;

/** Runs imports: gives each its price source, and has it prepared and saved. */
public final class ImportHandler implements JobHandler {
    private final Database database;
    private final Secrets secrets;
    private final Clock clock;

    public ImportHandler(Database database, Secrets secrets, Clock clock) {
        this.database = database;
        this.secrets = secrets;
        this.clock = clock;
    }

    @Override
    public void run(JobContext context) {
        Pricing pricing = ((ImportSpec) context.job().spec()).options().pricing();
        PriceSource source = pricing.source();
        ImportRun run = new ImportRun(database, clock, context);
        if (pricing.demo()) {
            try (DemoPriceService demo = DemoPriceService.start()) {
                run.toEnd(demo.source(), () -> null);
            }
        } else if (source == null) {
            run.toEnd(null, () -> null);
        } else {
            run.toEnd(pricing.pace().applyTo(source), () -> secrets.secretOf(source, context.environment()));
        }
    }
}
