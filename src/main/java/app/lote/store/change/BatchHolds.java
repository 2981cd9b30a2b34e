package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.OfferTerm;
import java.util.function.Predicate;

/** The held changes, as one batch adds to them and closes them. */
public final class BatchHolds {
    private final OpenBatch batch;
    private final HoldWriter writer;

    BatchHolds(OpenBatch batch, HoldWriter writer) {
        this.batch = batch;
        this.writer = writer;
    }

    /** Reports a change as held. Unless the job is a dry run, it then waits for the user. */
    public void hold(Problem why, HeldChange.Target target, long entity, FieldKey field, Value value) {
        writer.hold(
                batch.handle(), new HeldChange(batch.reportNumbered(why), why.place(), target, entity, field, value));
    }

    /** As {@link #hold}, for an offer's tie. One that waits already stays with its job, whose number this returns; else 0. */
    public long holdTie(Problem why, long offer, Value.Tie tie) {
        long holder = writer.settleTie(batch.handle(), offer, tie);
        if (holder == 0) {
            hold(why, HeldChange.Target.TIE, offer, OfferTerm.TIE.field(), tie);
        }
        return holder;
    }

    /** As {@link #hold}, for a change that would be sent to that shop, which shows its value before. */
    public void holdForShop(int shop, Problem why, long entity, FieldChange change) {
        HeldChange held = new HeldChange(
                batch.reportNumbered(why),
                why.place(),
                HeldChange.Target.SHOP,
                entity,
                change.field(),
                requireNonNull(change.after()));
        writer.holdForShop(batch.handle(), shop, held, change.before());
    }

    /** Marks a held change as taken up by this job. False if it was no longer waiting. */
    public boolean takeUp(HeldChange change) {
        return writer.takeUp(batch.handle(), change);
    }

    /** Closes those of a supplier's held lists, withdrawals or ties that this job makes pointless. */
    public void overtake(int supplier, HeldChange.Target target, Predicate<Value> proposed) {
        writer.overtake(batch.handle(), supplier, target, proposed);
    }
}
