package app.lote.job;

import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Checkpoint;
import app.lote.store.change.OpenBatch;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The phase in which a job accepts what its parent held. The checkpoint's position is the last change's id. */
public final class HeldAcceptor {
    private HeldAcceptor() {}

    /**
     * Saves the values as they were held, and goes on to the phase of rows.
     *
     * @param lookedUp whether the prices are a price source's
     */
    public static void acceptAll(
            JobContext context,
            Stream<HeldChange> changes,
            Function<Long, FieldMerge.LaterJobs> later,
            Consumer<OpenBatch> onBatch,
            boolean lookedUp) {
        Iterator<HeldChange> left = changes.iterator();
        do {
            context.commit(batch -> {
                onBatch.accept(batch);
                long last = 0;
                for (int count = 0;
                        count < SaveOptions.DEFAULT.batchSize() && left.hasNext() && !batch.isFull();
                        count++) {
                    HeldChange change = left.next();
                    last = change.id();
                    // A held withdrawal has no value to save: being taken up is what lets its own phase run.
                    if (batch.takeUp(change) && !change.field().equals(FieldKey.WITHDRAWN)) {
                        ProductState stored = batch.catalog().state(change.entity());
                        RowRule.Result result = RowRule.accept(change, stored, later.apply(change.entity()));
                        batch.save(
                                change.place(),
                                change.entity(),
                                stored.product().sku(),
                                result.merge(),
                                lookedUp);
                        result.problems().forEach(batch::report);
                    }
                }
                return left.hasNext()
                        ? context.checkpoint().at(Checkpoint.Phase.ACCEPT_HELD, last)
                        : context.checkpoint().at(Checkpoint.Phase.ROWS, 0);
            });
        } while (left.hasNext());
    }
}
