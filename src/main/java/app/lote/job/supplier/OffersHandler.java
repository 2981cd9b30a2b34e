package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.spec.OffersSpec;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import java.util.List;

/** Ties, unties, adds, ignores or withdraws offers as the user asks. The checkpoint's position is how many of the codes are done. */
public final class OffersHandler implements JobHandler {
    private final Database database;

    public OffersHandler(Database database) {
        this.database = database;
    }

    @Override
    public void run(JobContext context) {
        OffersSpec spec = (OffersSpec) context.job().spec();
        if (spec.action() == OffersSpec.Action.WITHDRAW) {
            Recency recency = new Recency(new Journal(database), context);
            Withdrawal withdrawal = new Withdrawal(
                    database, context, recency, requireNonNull(context.job().parent()));
            withdrawal.withdraw();
            context.commit(batch -> {
                withdrawal.overtakeHeld(batch);
                return context.checkpoint().withTotal(0);
            });
            return;
        }
        List<String> codes = spec.codes();
        int catalog = context.job().catalog().id();
        while (context.checkpoint().position() < codes.size()) {
            context.commit(batch -> {
                int done = (int) context.checkpoint().position();
                int end = Math.min(codes.size(), done + SaveOptions.DEFAULT.batchSize());
                batch.catalog(batch.pricing().supplier(spec.supplier()).id()).readAhead(codes.subList(done, end));
                batch.catalog()
                        .readAhead(
                                spec.skus().isEmpty() ? List.of() : spec.skus().subList(done, end));
                while (done < end && !batch.isFull()) {
                    new TieChange(batch, spec, catalog, done++).make();
                }
                return context.checkpoint().withTotal(codes.size()).at(Checkpoint.Phase.ROWS, done);
            });
        }
    }
}
