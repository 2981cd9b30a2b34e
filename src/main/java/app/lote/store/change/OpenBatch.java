package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.RowPlace;
import app.lote.model.change.RowRule;
import app.lote.model.change.UndoRule;
import app.lote.model.change.Value;
import app.lote.model.job.Counts;
import app.lote.model.job.Job;
import app.lote.model.sheet.Problem;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.ProblemStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What a job reads and proposes within one transaction. Each edit shows at once in what it reads next. */
public final class OpenBatch {
    private final Handle handle;
    private final Job job;
    private final long now;
    private final boolean othersHaveWritten;
    private final IntFunction<WorkingCatalog> catalogs;
    private final HeldChanges.Overtaker overtaker;
    private final List<JournalEntry> edits = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Counts.Outcome> outcomes = new ArrayList<>();
    private final WorkingCatalog own;
    private final Map<Integer, WorkingCatalog> others = new HashMap<>();
    private long lastProblem;

    OpenBatch(
            Handle handle,
            Job job,
            long now,
            boolean othersHaveWritten,
            IntFunction<WorkingCatalog> catalogs,
            HeldChanges.Overtaker overtaker) {
        this.handle = handle;
        this.job = job;
        this.now = now;
        this.othersHaveWritten = othersHaveWritten;
        this.catalogs = catalogs;
        this.overtaker = overtaker;
        this.own = catalogs.apply(job.catalog().id());
    }

    /** The job's own catalog. */
    public WorkingCatalog catalog() {
        return own;
    }

    /** Any catalog, such as the hidden one with a supplier's offers. */
    public WorkingCatalog catalog(int id) {
        return id == job.catalog().id() ? own : others.computeIfAbsent(id, catalogs::apply);
    }

    /** For stores whose own tables must change in the same transaction. */
    public Handle handle() {
        return handle;
    }

    /** Whether anything was committed since this run's last batch, such as an edit by hand. True for its first. */
    public boolean othersHaveWritten() {
        return othersHaveWritten;
    }

    /** Whether the products that it has read take so much memory that it should end. Never before its first row. */
    public boolean isFull() {
        boolean full = own.isFull();
        for (WorkingCatalog other : others.values()) {
            full |= other.isFull();
        }
        return full && !(outcomes.isEmpty() && edits.isEmpty());
    }

    /** Counts one row. */
    public void count(Counts.Outcome outcome) {
        outcomes.add(outcome);
    }

    /**
     * Saves what a merge has given, and counts its row.
     *
     * @param entity {@link Entity#NONE} for a SKU that the job's catalog has never had
     * @param lookedUp whether a new price is the price source's
     * @return the entity; still none if the merge gave nothing
     */
    public long save(RowPlace place, long entity, String sku, FieldMerge merge, boolean lookedUp) {
        count(merge.outcome());
        long target = entity == Entity.NONE && !merge.given().isEmpty() ? own.add(sku) : entity;
        apply(place, target, sku, merge, lookedUp);
        return target;
    }

    /** As {@link #save}, for an entity of any catalog, and with no row counted. */
    public void apply(RowPlace place, long target, String sku, FieldMerge merge, boolean lookedUp) {
        if (merge.given().isEmpty()) {
            return;
        }
        record(
                place,
                target,
                sku,
                merge.given(),
                merge.changes(),
                new PriceOrigin(job.id(), place.row(), now, lookedUp, 0));
        if (!job.spec().isDryRun()) {
            Sql.unchecked(() -> overtaker.overtake(handle, target, merge));
        }
    }

    /** Closes whatever change of that field an earlier job of a supplier has held. */
    public void overtakeSuppliers(long entity, FieldKey field) {
        if (!job.spec().isDryRun()) {
            Sql.unchecked(() -> overtaker.overtakeSuppliers(handle, entity, field));
        }
    }

    /** Counts a row as rejected or skipped, as its problem says. */
    public void refuse(Problem why) {
        count(why.kind() == Problem.Kind.REJECTED ? Counts.Outcome.REJECTED : Counts.Outcome.SKIPPED);
        report(why);
    }

    /** Reports what came of a row, and holds its price if that has to wait. */
    public void report(RowRule.Result result, long entity) {
        for (Problem problem : result.problems()) {
            if (problem.kind() == Problem.Kind.HELD) {
                hold(problem, entity, FieldKey.PRICE, requireNonNull(result.held()));
            } else {
                report(problem);
            }
        }
    }

    /** Journals changes that were made outside the catalog. They give no field, so recency and undo pass over them. */
    public void journalOnly(RowPlace place, long entity, String sku, @Nullable String name, List<FieldChange> changes) {
        edits.add(new JournalEntry(place, entity, sku, name, List.of(), changes));
    }

    /** Takes an edit back as far as its undo's result says, and hands the rest to the later jobs. */
    public void takeBack(JournalEntry undone, UndoRule.Result result) {
        if (!result.changes().isEmpty()) {
            record(undone.place(), undone.entity(), undone.sku(), List.of(), result.changes(), null);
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

    public void report(Problem problem) {
        Sql.unchecked(() -> {
            lastProblem = (problems.isEmpty() ? ProblemStore.lastId(handle, job.id()) : lastProblem) + 1;
            ProblemStore.add(handle, lastProblem, problem);
        });
        problems.add(problem);
    }

    /** Reports a change as held. Unless the job is a dry run, it then waits for the user. */
    public void hold(Problem why, long entity, FieldKey field, Value value) {
        report(why);
        if (!job.spec().isDryRun()) {
            Sql.unchecked(() -> overtaker.hold(handle, new HeldChange(lastProblem, why.place(), entity, field, value)));
        }
    }

    /** As {@link #hold}, for a change that would be sent to that shop, which shows its value before. */
    public void holdForShop(int shop, Problem why, long entity, FieldChange change) {
        report(why);
        HeldChange held =
                new HeldChange(lastProblem, why.place(), entity, change.field(), requireNonNull(change.after()));
        Sql.unchecked(() -> HeldChanges.holdForShop(handle, job, shop, held, change.before()));
    }

    /** Marks a held change as taken up by this job. False if it was no longer waiting. */
    public boolean takeUp(HeldChange change) {
        return HeldChanges.close(handle, change, job.id());
    }

    List<JournalEntry> edits() {
        return edits;
    }

    Counts counts() {
        return Counts.of(outcomes, problems);
    }

    private void record(
            RowPlace place,
            long entity,
            String sku,
            List<FieldKey> given,
            List<FieldChange> changes,
            @Nullable PriceOrigin origin) {
        WorkingCatalog catalog = catalog(Entity.catalog(entity));
        // A new product has no name yet, and a new name is among the changes.
        String name = changes.isEmpty() ? null : catalog.state(entity).product().name();
        JournalEntry edit = new JournalEntry(place, entity, sku, name, given, changes);
        edits.add(edit);
        if (!changes.isEmpty()) {
            Sql.unchecked(() -> catalog.apply(edit, origin));
        }
    }
}
