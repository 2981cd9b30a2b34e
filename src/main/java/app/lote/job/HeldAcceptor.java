package app.lote.job;

import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.change.Value;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.supplier.PriceGuard;
import app.lote.store.change.OpenBatch;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The phase in which a job accepts what its parent held. A change that is taken up no longer waits, so a resume finds the rest. */
public final class HeldAcceptor {
    private final JobContext context;
    private final Recency recency;
    private final boolean lookedUp;

    /** {@code lookedUp} says whether a sheet's held prices are a price source's. */
    public HeldAcceptor(JobContext context, Recency recency, boolean lookedUp) {
        this.context = context;
        this.recency = recency;
        this.lookedUp = lookedUp;
    }

    /** Then goes on to the phase of rows. */
    public void acceptAll(Stream<HeldChange> changes) {
        takeUpAll(context, changes, recency::catchUp, this::accept);
    }

    /** Closes each change in the batch that works on it, and then goes on to the phase of rows. */
    public static void takeUpAll(
            JobContext context,
            Stream<HeldChange> changes,
            Consumer<OpenBatch> begin,
            BiConsumer<OpenBatch, HeldChange> work) {
        Iterator<HeldChange> left = changes.iterator();
        do {
            context.commit(batch -> {
                begin.accept(batch);
                for (int count = 0;
                        count < SaveOptions.DEFAULT.batchSize() && left.hasNext() && !batch.isFull();
                        count++) {
                    HeldChange change = left.next();
                    if (batch.holds().takeUp(change)) {
                        work.accept(batch, change);
                    }
                }
                Checkpoint now = context.checkpoint();
                return left.hasNext()
                        ? now.at(Checkpoint.Phase.ACCEPT_HELD, now.position() + 1)
                        : now.at(Checkpoint.Phase.ROWS, 0);
            });
        } while (left.hasNext());
    }

    /** Remembers that a person has turned a price of the rules or a tie down, so that the next list does not ask again. */
    public static void dismiss(OpenBatch batch, HeldChange change) {
        if (change.target() == HeldChange.Target.TIE) {
            new OfferTie(batch, change.place(), change.entity()).leaveAlone();
        } else {
            decide(batch, change, Map.of(FieldKey.DISMISSED, change.value()));
        }
    }

    /** Saves facts that a person has decided on, derives the product, and counts it. */
    private static void decide(OpenBatch batch, HeldChange change, Map<FieldKey, @Nullable Value> facts) {
        ProductState stored = batch.catalog().state(change.entity());
        FieldMerge merge = FieldMerge.amending(stored, facts, FieldMerge.LaterJobs.NONE);
        batch.count(Counts.Outcome.of(
                batch.derive(change.place(), change.entity(), merge, PriceGuard.USUAL)
                        .kind(),
                false));
    }

    private void accept(OpenBatch batch, HeldChange change) {
        Map<FieldKey, @Nullable Value> facts = new LinkedHashMap<>();
        switch (change.target()) {
            case SHEET_PRICE -> acceptStated(batch, change);
            case RULES_PRICE -> {
                facts.put(FieldKey.ACCEPTED, change.value());
                facts.put(FieldKey.CHOSEN, null);
                decide(batch, change, facts);
            }
            case RULES_STOCK -> {
                facts.put(FieldKey.COUNTED, Value.Flag.ON);
                decide(batch, change, facts);
            }
            case TIE -> new OfferTie(batch, change.place(), change.entity()).confirm((Value.Tie) change.value());
            // These have no value to save: being taken up is what lets a later phase, or another kind of job, do them.
            case WITHDRAWAL, LIST, SHOP -> {}
        }
    }

    private void acceptStated(OpenBatch batch, HeldChange change) {
        ProductState stored = batch.catalog().state(change.entity());
        RowRule.Result result = RowRule.accept(change, stored, recency.of(change.entity()));
        batch.save(change.place(), change.entity(), stored.product().sku(), result.merge(), lookedUp);
        result.problems().forEach(batch::report);
    }
}
