package app.lote.job.undo;

import static java.util.Objects.requireNonNullElse;

import app.lote.job.EntityQueue;
import app.lote.job.JobContext;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.UndoRule;
import app.lote.model.change.Value;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.PriceGuard;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.supplier.OfferStore;
import app.lote.store.supplier.SupplierStore;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * An undo's last phase: derives the products that the facts which it has taken back can reach. A resumed run begins it
 * again, which changes nothing twice, and so counts nothing twice.
 */
final class UndoDerivation {
    /** So many products' earlier prices are in memory at a time. */
    private static final int AT_ONCE = 100_000;

    private final Database database;
    private final Journal journal;
    private final JobContext context;
    private final UndoHandler.Listener listener;
    private final int catalog;
    private final long undone;
    /** The products that the first phase has counted as taken back. */
    private final RoaringBitmap counted = new RoaringBitmap();

    private int changedInBatch;

    /**
     * How the undone job moved a product's price.
     *
     * @param mode how the guard is to judge while the product still shows the price from after the job
     */
    private record PriceStep(Value.@Nullable Price before, Value.@Nullable Price after, PriceGuard.Mode mode) {
        PriceStep then(PriceStep next) {
            return new PriceStep(before, next.after, mode == PriceGuard.Mode.UNDO ? next.mode : mode);
        }
    }

    UndoDerivation(Database database, JobContext context, UndoHandler.Listener listener) {
        this.database = database;
        this.journal = new Journal(database);
        this.context = context;
        this.listener = listener;
        this.catalog = context.job().catalog().id();
        this.undone = context.job().number();
    }

    void deriveAll() {
        OfferStore offers = new OfferStore(database);
        RoaringBitmap reached = new RoaringBitmap();
        Set<Integer> suppliers = new HashSet<>();
        journal.forEach(context.job().id(), entry -> {
            if (Entity.isOffer(entry.entity())) {
                suppliers.add(Entity.catalog(entry.entity()));
            } else if (entry.derived() != null) {
                note(entry, reached);
            } else if (entry.changeOf(FieldKey.CURRENCY) != null) {
                reached.or(offers.suppliedIn(catalog));
            }
        });
        if (new SupplierStore(database).hasAnyIn(catalog)) {
            suppliers.forEach(supplier -> reached.or(offers.productsOf(supplier)));
            journal.forEach(undone, entry -> {
                if (entry.derived() != null && !Entity.isOffer(entry.entity())) {
                    reached.add(Entity.number(entry.entity()));
                }
            });
        }
        while (!reached.isEmpty()) {
            RoaringBitmap part = reached.limit(AT_ONCE);
            reached.andNot(part);
            Map<Integer, PriceStep> steps = stepsOf(part);
            new EntityQueue(catalog, part)
                    .deriveEach(
                            context,
                            (batch, product) -> derive(batch, product, steps.get(Entity.number(product))),
                            this::checkpoint);
        }
    }

    private void note(JournalEntry ownEntry, RoaringBitmap reached) {
        reached.add(Entity.number(ownEntry.entity()));
        if (ownEntry.kind() != RowChange.Kind.UNCHANGED) {
            counted.add(Entity.number(ownEntry.entity()));
        }
    }

    /** Of a product's several entries, the first has the price from before the job. */
    private Map<Integer, PriceStep> stepsOf(RoaringBitmap products) {
        Map<Integer, PriceStep> steps = new HashMap<>();
        RoaringBitmap released = new HeldChanges(database).releasedBy(undone);
        journal.forEach(undone, entry -> {
            context.stillAlive();
            FieldChange move = entry.derived() == null ? null : FieldChange.of(FieldKey.PRICE, entry.derived());
            if (move != null && products.contains(Entity.number(entry.entity()))) {
                steps.merge(
                        Entity.number(entry.entity()),
                        new PriceStep(
                                (Value.Price) move.before(), (Value.Price) move.after(), modeFor(entry, released)),
                        PriceStep::then);
            }
        });
        return steps;
    }

    /**
     * The guard must not measure from a price that the job has stated, or has reached by ending a hold or a dismissal. A
     * held price could then pass for being near it, and a mistyped one would stay because the rules' price is far from it.
     */
    private static PriceGuard.Mode modeFor(JournalEntry entry, RoaringBitmap released) {
        if (entry.changeOf(FieldKey.ACCEPTED) != null) {
            return PriceGuard.Mode.UNDO_ACCEPTANCE;
        }
        boolean decided = released.contains(Entity.number(entry.entity()))
                || entry.given().contains(FieldKey.PRICE)
                || entry.changeOf(FieldKey.DISMISSED) != null;
        return decided ? PriceGuard.Mode.UNDO_DECISION : PriceGuard.Mode.UNDO;
    }

    private void derive(OpenBatch batch, long product, @Nullable PriceStep step) {
        ProductState stored = batch.catalog().state(product);
        // for being near it, and a mistyped one would stay because the rules' price is far from it.

        PriceGuard guard = new PriceGuard(
                step != null && Objects.equals(step.after(), stored.price()) ? step.mode() : PriceGuard.Mode.UNDO,
                null,
                step == null ? null : step.before());
        JournalEntry entry = batch.derive(RowPlace.NONE, product, FieldMerge.NOTHING, guard);
        List<FieldChange> changes = entry.visibleChanges();
        if (!changes.isEmpty()) {
            listener.tookBack(batch, entry, new UndoRule.Result(changes, List.of()));
            if (!counted.contains(Entity.number(product))) {
                batch.count(Counts.Outcome.UPDATED);
                changedInBatch++;
            }
        }
    }

    private Checkpoint checkpoint(int last) {
        Checkpoint now = context.checkpoint();
        int total = requireNonNullElse(now.total(), 0) + changedInBatch;
        changedInBatch = 0;
        return now.withTotal(total).at(Checkpoint.Phase.DERIVE, last);
    }
}
