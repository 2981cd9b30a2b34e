package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.change.Supply;
import app.lote.model.change.UndoRule;
import app.lote.model.change.Value;
import app.lote.model.job.Counts;
import app.lote.model.job.Job;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.CostMove;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.store.catalog.PastOffers;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.catalog.Restocks;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * What a job reads and states within one transaction. Each fact shows at once in what it reads next, and so do the price
 * and the stock that follow from it.
 */
public final class OpenBatch {
    private final Handle handle;
    private final Job job;
    private final long now;
    private final WorkingSet working;
    private final WorkingCatalog own;
    private final List<JournalEntry> entries = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Counts.Outcome> outcomes = new ArrayList<>();
    private final RoaringBitmap restocked = new RoaringBitmap();
    private final PastOffers pastOffers = new PastOffers();

    OpenBatch(Handle handle, Job job, long now, WorkingSet working) {
        this.handle = handle;
        this.job = job;
        this.now = now;
        this.working = working;
        this.own = working.catalog(handle, job.catalog().id());
    }

    /** The job's own catalog. */
    public WorkingCatalog catalog() {
        return own;
    }

    /** Any catalog, such as the hidden one with a supplier's offers. */
    public WorkingCatalog catalog(int id) {
        return id == job.catalog().id() ? own : working.catalog(handle, id);
    }

    /** The suppliers, the offers and the currency that prices are derived from. */
    public BatchPricing pricing() {
        return new BatchPricing(this, working.deriver(), job);
    }

    /** The changes that wait for the user. */
    public BatchHolds holds() {
        return new BatchHolds(this, working.holds());
    }

    /** For stores whose own tables must change in the same transaction. */
    public Handle handle() {
        return handle;
    }

    /** Whether anything was committed since this run last asked, such as an edit by hand. True the first time. */
    public boolean othersHaveWritten() {
        return working.takeOthersHaveWritten();
    }

    /** Whether the products that it has read take so much memory that it should end. Never before its first row. */
    public boolean isFull() {
        return working.isFull() && !(outcomes.isEmpty() && entries.isEmpty());
    }

    /** Counts one row. */
    public void count(Counts.Outcome outcome) {
        outcomes.add(outcome);
    }

    public long save(RowPlace place, long entity, String sku, FieldMerge merge, boolean lookedUp) {
        return save(place, entity, sku, merge, lookedUp, FieldMerge.LaterJobs.NONE);
    }

    /**
     * Saves what a person has stated about a product, by a sheet, in a shop or by hand, and counts its row.
     *
     * @param entity {@link Entity#NONE} for a SKU that the job's catalog has never had
     * @param lookedUp whether a new price is the price source's
     * @return the entity; still none if the merge gave nothing
     */
    public long save(
            RowPlace place, long entity, String sku, FieldMerge merge, boolean lookedUp, FieldMerge.LaterJobs later) {
        if (merge.given().isEmpty()) {
            count(Counts.Outcome.of(RowChange.Kind.UNCHANGED, !merge.outdated().isEmpty()));
            return entity;
        }
        long target = entity == Entity.NONE ? own.add(sku) : entity;
        ProductState stored = own.state(target);
        JournalEntry entry = stored.supply() == null
                ? state(place, target, stored, merge, lookedUp)
                : working.deriver()
                        .derive(
                                this,
                                place,
                                target,
                                Derivation.byPerson(stored, merge, later),
                                PriceGuard.USUAL,
                                lookedUp);
        count(Counts.Outcome.of(entry.kind(), !merge.outdated().isEmpty()));
        return target;
    }

    /**
     * Saves facts of an offer, a supplier or the catalog itself, and counts no row. The caller then has the products that
     * they reach {@link #derive derived}.
     */
    public void state(RowPlace place, long entity, FieldMerge merge, boolean lookedUp) {
        if (!merge.given().isEmpty()) {
            state(place, entity, catalog(Entity.catalog(entity)).state(entity), merge, lookedUp);
        }
    }

    /** Saves these facts of a product, and derives its price and its stock. It counts no row. */
    public JournalEntry derive(RowPlace place, long product, FieldMerge stated, PriceGuard guard) {
        return working.deriver().derive(this, place, product, stated, guard, false);
    }

    /** Journals that the job finds these facts already so, which spares reading their entity. */
    public void confirm(RowPlace place, long entity, List<FieldKey> given) {
        entries.add(new JournalEntry(place, entity, "", null, given, List.of()));
    }

    /** Has the catalog's shops sent this product's stock, even if they have had that number before. */
    public void restock(long product) {
        restocked.add(Entity.number(product));
    }

    /** Counts a row as rejected or skipped, as its problem says. */
    public void refuse(Problem why) {
        count(why.kind() == Problem.Kind.REJECTED ? Counts.Outcome.REJECTED : Counts.Outcome.SKIPPED);
        report(why);
    }

    /** Reports what came of a sheet's row, and holds its price if that has to wait. */
    public void report(RowRule.Result result, long entity) {
        for (Problem problem : result.problems()) {
            if (problem.kind() == Problem.Kind.HELD) {
                holds().hold(
                                problem,
                                HeldChange.Target.SHEET_PRICE,
                                entity,
                                FieldKey.PRICE,
                                requireNonNull(result.held()));
            } else {
                report(problem);
            }
        }
    }

    public void report(Problem problem) {
        problems.add(problem);
    }

    /** Journals changes that were made outside the catalog. They give no field, so recency and undo pass over them. */
    public void journalOnly(RowPlace place, long entity, String sku, @Nullable String name, List<FieldChange> changes) {
        entries.add(new JournalEntry(place, entity, sku, name, List.of(), changes));
    }

    /** Takes an entry's facts back as far as its undo's result says, and hands the rest to the later jobs. */
    public void takeBack(JournalEntry undone, UndoRule.Result result) {
        if (!result.changes().isEmpty()) {
            ProductState stored = catalog(Entity.catalog(undone.entity())).state(undone.entity());
            JournalEntry entry = new JournalEntry(
                    undone.place(),
                    undone.entity(),
                    undone.sku(),
                    stored.product().name(),
                    List.of(),
                    result.changes(),
                    stored.supply() == null ? null : List.of());
            record(entry, stored.with(result.changes()), null);
        }
        Sql.unchecked(() -> InheritedValues.add(handle, undone.entity(), result.kept()));
    }

    /** What a job has inherited for the product, as it applies to that record. */
    public Map<FieldKey, UndoRule.Earlier> inherited(long heir, long entity, long record) {
        return InheritedValues.of(handle, heir, entity, record);
    }

    public boolean hasInherited(long heir) {
        return InheritedValues.any(handle, heir);
    }

    Job job() {
        return job;
    }

    PriceOrigin origin(RowPlace place, boolean lookedUp) {
        return new PriceOrigin(job.number(), place.row(), now, lookedUp, 0);
    }

    /** Journals the entry, and stores its entity's next state if it has one. With no origin, that state is an earlier one. */
    void record(JournalEntry entry, @Nullable ProductState next, @Nullable PriceOrigin origin) {
        entries.add(entry);
        long entity = entry.entity();
        if (next != null) {
            Sql.unchecked(() -> catalog(Entity.catalog(entity)).put(entity, next, origin));
        }
        if (Entity.number(entity) == 0) {
            working.deriver().forget();
        } else if (Entity.isOffer(entity)) {
            moveTie(entity, entry.changeOf(OfferTerm.TIE.field()));
            working.holds().overtakeTie(handle, entry);
        } else {
            working.holds().overtake(handle, entry);
        }
    }

    /** Writes what is not in the catalogs: the problems, the restocks and the journal's record. */
    int end(long record) throws SQLException {
        if (!problems.isEmpty()) {
            working.storeProblems(handle, problems);
        }
        if (!job.spec().isDryRun()) {
            Restocks.add(handle, job.catalog().id(), job.id(), restocked);
            pastOffers.save(handle, record, job.id());
        }
        if (!entries.isEmpty()) {
            Journal.append(handle, new JournalRecord(record, job.id(), entries));
        }
        return entries.size();
    }

    Counts counts() {
        return Counts.of(outcomes, problems);
    }

    private JournalEntry state(RowPlace place, long entity, ProductState stored, FieldMerge merge, boolean lookedUp) {
        boolean changes = !merge.changes().isEmpty();
        // A new product has no name yet, and a new name is among the changes.
        String name = changes && !Entity.isOffer(entity) ? stored.product().name() : null;
        ProductState next = changes ? stored.with(merge.changes()) : null;
        if (changes) {
            pastOffers.note(entity, merge.changes(), term -> term.of(stored));
        }
        List<FieldChange> unitCost = next == null ? null : CostMove.toJournal(stored, next);
        JournalEntry entry =
                new JournalEntry(place, entity, stored.product().sku(), name, merge.given(), merge.changes(), unitCost);
        record(
                entry,
                next == null || next.get(FieldKey.ACCEPTED) == null
                        ? next
                        : next.keepingOnlyFor(FieldKey.ACCEPTED, next.price()),
                changes ? origin(place, lookedUp) : null);
        return entry;
    }

    /** Keeps the products' lists of their offers true. */
    private void moveTie(long offer, @Nullable FieldChange tie) {
        if (tie != null) {
            index(offer, tie.before(), false);
            index(offer, tie.after(), true);
        }
    }

    private void index(long offer, @Nullable Value tie, boolean tied) {
        for (int number : Value.Tie.productsOf(tie)) {
            long product = Entity.of(job.catalog().id(), number);
            ProductState stored = own.state(product);
            Supply supply = stored.supply() != null ? stored.supply() : Supply.of(stored);
            Sql.unchecked(() -> own.put(product, stored.with(supply.with(offer, tied)), null));
        }
    }

    /** Returns the problem's id. */
    long reportNumbered(Problem problem) {
        report(problem);
        return working.lastProblem(handle) + problems.size();
    }
}
