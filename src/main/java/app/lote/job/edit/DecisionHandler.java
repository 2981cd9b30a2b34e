package app.lote.job.edit;

import static java.util.Objects.requireNonNull;

import app.lote.job.HeldAcceptor;
import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.change.HeldChange;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.spec.DecisionSpec;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobStore;
import java.util.stream.Stream;

/** Accepts or dismisses what the rules gave, and the parent job held. */
public final class DecisionHandler implements JobHandler {
    private final Database database;

    public DecisionHandler(Database database) {
        this.database = database;
    }

    @Override
    public void run(JobContext context) {
        DecisionSpec spec = (DecisionSpec) context.job().spec();
        if (context.checkpoint().phase() != Checkpoint.Phase.ROWS) {
            long holder = new JobStore(database)
                    .status(requireNonNull(context.job().parent()))
                    .current()
                    .id();
            HeldChanges held = new HeldChanges(database);
            Stream<HeldChange> changes = (spec.accepts() ? held.acceptable(holder) : held.waiting(holder))
                    .filter(waiting -> waiting.isFor(spec.skus()))
                    .map(HeldChanges.Waiting::change);
            if (spec.accepts()) {
                new HeldAcceptor(context, new Recency(new Journal(database), context), false).acceptAll(changes);
            } else {
                HeldAcceptor.takeUpAll(
                        context,
                        changes.filter(change -> change.target().isDismissedByJob()),
                        batch -> {},
                        HeldAcceptor::dismiss);
            }
        }
        context.commit(batch ->
                context.checkpoint().withTotal(context.checkpoint().counts().cursor()));
    }
}
