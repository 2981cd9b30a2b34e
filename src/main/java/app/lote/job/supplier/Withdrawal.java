package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.EntityQueue;
import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.change.KeyHashTable;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.OfferStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * The last phase of a supplier's list, for the offers that it left out. They are withdrawn or, by a list with no costs,
 * sold out. The checkpoint's position is the number of the last offer that is done.
 */
final class Withdrawal {
    /** Past every offer. */
    private static final int OVER = Integer.MAX_VALUE;

    private final JobContext context;
    private final Recency recency;
    private final OfferStore offers;
    private final RuledSupplier supplier;
    private final UnlistedOffers unlisted;
    private final boolean sellsOut;
    private final boolean partlyRead;
    private final ListEnding ending;
    private final PriceGuard guard;
    private int changed;

    /** The list is the job that read the supplier's file, which may be this one. */
    Withdrawal(Database database, JobContext context, Recency recency, long list) {
        this(database, context, recency, list, null);
    }

    /** With what this run has noted of the list's rows, if it has saved them all. */
    Withdrawal(Database database, JobContext context, Recency recency, long list, @Nullable ListedOffers noted) {
        Job job = new JobStore(database).get(list);
        ImportSpec spec = (ImportSpec) job.spec();
        this.context = context;
        this.recency = recency;
        this.offers = new OfferStore(database);
        this.supplier =
                new SupplierStore(database).get(requireNonNull(spec.supplier())).ruled();
        this.unlisted = new UnlistedOffers(database, job, noted);
        this.sellsOut = !spec.givesCosts();
        this.partlyRead = requireNonNull(spec.layout()).hasUnreadLines();
        this.ending = new ListEnding(database, job, context::stillAlive);
        this.guard =
                new PriceGuard(PriceGuard.Mode.USUAL, spec.options().saving().maxChange(), null);
    }

    /** As {@link #withdraw()}, unless the offers may stand in a part of the list that was lost or not read. Then that is held for the user. */
    void withdrawUnlessCutOff() {
        if (context.checkpoint().phase() == Checkpoint.Phase.ROWS) {
            int count = sellsOut
                    ? countInStock(unlisted.standing())
                    : unlisted.standing().getCardinality();
            String doubt = count == 0 ? null : doubtAbout(count);
            context.commit(batch -> {
                overtakeHeld(batch);
                if (doubt == null) {
                    return context.checkpoint().at(Checkpoint.Phase.WITHDRAW, partlyRead ? OVER : 0);
                }
                Message why = Message.of(doubt, count, unlisted.offersBefore(), supplier.name());
                batch.holds()
                        .hold(
                                Problem.ofWholeJob(Problem.Kind.HELD, why),
                                HeldChange.Target.WITHDRAWAL,
                                Entity.of(supplier.id(), 0),
                                fact(),
                                value());
                return context.checkpoint().at(Checkpoint.Phase.WITHDRAW, OVER);
            });
        }
        withdraw();
    }

    /**
     * Leaves the offers as they are.
     *
     * @param exceptRecoded whether those go that live on under a new code, and would have their stock counted twice
     * @param warns whether to say how many stay on sale
     */
    void keep(boolean exceptRecoded, boolean warns) {
        if (isOver()) {
            return;
        }
        RoaringBitmap recoded = exceptRecoded ? unlisted.recoded() : new RoaringBitmap();
        RoaringBitmap kept = RoaringBitmap.andNot(unlisted.standing(), recoded);
        withdraw(recoded);
        if (warns && !kept.isEmpty()) {
            int onSale = countInStock(
                    RoaringBitmap.andNot(kept, offers.offersTiedTo(supplier.id(), RoaringBitmap.bitmapOf(0))));
            context.commit(batch -> {
                if (onSale > 0) {
                    batch.report(Problem.ofWholeJob(
                            Problem.Kind.WARNING,
                            Message.of(
                                    "supplier.kept-on-sale",
                                    onSale,
                                    Long.toString(context.job().id()))));
                }
                return context.checkpoint().at(Checkpoint.Phase.WITHDRAW, OVER);
            });
        }
    }

    /** However many they are. */
    void withdraw() {
        if (isOver()) {
            return;
        }
        withdraw(unlisted.standing());
        // The list leaves these out too, so they must stay withdrawn if the one that withdrew them is undone.
        List<FieldKey> given = List.of(fact());
        new EntityQueue(supplier.id(), sellsOut ? new RoaringBitmap() : unlisted.withdrawnBefore())
                .workOff(
                        context,
                        (batch, next) -> {},
                        (batch, offer) -> batch.confirm(RowPlace.NONE, offer, given),
                        last -> context.checkpoint());
    }

    /** A list with no costs says nothing of a withdrawal that one with costs has held. */
    void overtakeHeld(OpenBatch batch) {
        batch.holds().overtake(supplier.id(), HeldChange.Target.WITHDRAWAL, value()::equals);
    }

    /** The code of the message that says why so many offers are not withdrawn; null if they are. */
    private @Nullable String doubtAbout(int count) {
        if (partlyRead) {
            return "supplier.row.partly-read";
        }
        if (SupplierRules.isTooManyAtOnce(count, unlisted.offersBefore())) {
            return "supplier.row.cut-off";
        }
        return ending.mayCutOff(this::hashesOfUnlisted) ? "automation.list-ends-early" : null;
    }

    private RoaringBitmap hashesOfUnlisted() {
        RoaringBitmap hashes = new RoaringBitmap();
        offers.forEach(supplier, unlisted.standing(), offer -> {
            if (!sellsOut || !offer.isSoldOut()) {
                hashes.add(KeyHashTable.hash(offer.code()));
            }
        });
        return hashes;
    }

    private boolean isOver() {
        return context.checkpoint().phase() == Checkpoint.Phase.WITHDRAW
                && context.checkpoint().position() == OVER;
    }

    private void withdraw(RoaringBitmap numbers) {
        numbers.remove(
                0L,
                context.checkpoint().phase() == Checkpoint.Phase.WITHDRAW
                        ? context.checkpoint().position() + 1
                        : 0);
        new EntityQueue(supplier.id(), numbers)
                .workOff(
                        context,
                        this::readAhead,
                        this::withdraw,
                        last -> context.checkpoint()
                                .at(Checkpoint.Phase.WITHDRAW, last)
                                .plus(Counts.ofWithdrawn(changed)));
    }

    private void readAhead(OpenBatch batch, long[] next) {
        changed = 0;
        recency.catchUp(batch);
        WorkingCatalog own = batch.catalog(supplier.id());
        own.readAhead(next);
        batch.pricing()
                .readAhead(Arrays.stream(next)
                        .takeWhile(offer -> !batch.isFull())
                        .map(offer -> productOf(own.state(offer)))
                        .filter(product -> Entity.number(product) != 0)
                        .toArray());
    }

    private void withdraw(OpenBatch batch, long offer) {
        ProductState stored = batch.catalog(supplier.id()).state(offer);
        FieldMerge merge = FieldMerge.amending(stored, Map.of(fact(), value()), recency.of(offer));
        batch.state(RowPlace.NONE, offer, merge, false);
        if (!merge.changes().isEmpty()) {
            changed++;
            for (int product : Offer.productsOf(stored)) {
                batch.derive(RowPlace.NONE, batch.catalog().entity(product), FieldMerge.NOTHING, guard);
            }
        }
    }

    private int countInStock(RoaringBitmap numbers) {
        AtomicInteger count = new AtomicInteger();
        offers.forEach(supplier, numbers, offer -> count.addAndGet(offer.isSoldOut() ? 0 : 1));
        return count.get();
    }

    private long productOf(ProductState offer) {
        return Entity.of(context.job().catalog().id(), Offer.tieOf(offer));
    }

    private FieldKey fact() {
        return (sellsOut ? OfferTerm.STOCK : OfferTerm.WITHDRAWN).field();
    }

    private Value value() {
        return sellsOut ? new Value.Quantity(BigDecimal.ZERO) : Value.Flag.ON;
    }
}
