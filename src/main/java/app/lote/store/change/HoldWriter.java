package app.lote.store.change;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.model.shop.ShopField;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.catalog.ConcernStore;
import app.lote.store.catalog.UndoneValues;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.ProblemStore;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Holds one run's changes, and closes the held ones for which it brings newer data. It asks the database only about
 * products for which one may wait. A dry run holds and closes nothing in the catalog.
 */
final class HoldWriter {
    private static final String WAITING_FOR = "entity = ? AND closed_by IS NULL AND target = ?";

    private static final Set<FieldKey> TERMS_OF_TIES = Set.of(
            OfferTerm.TIE.field(), OfferTerm.UNTIED.field(), OfferTerm.DOUBTED.field(), OfferTerm.WITHDRAWN.field());

    private final Job job;
    private final boolean dryRun;
    private final RoaringBitmap waitingNumbers = new RoaringBitmap();

    /** The products with a value that a publish leaves out, because it was dismissed or its publish was undone. */
    private final RoaringBitmap withheldNumbers = new RoaringBitmap();

    HoldWriter(Job job) {
        this.job = job;
        this.dryRun = job.spec().isDryRun();
    }

    void catchUp(Handle handle) throws SQLException {
        withheldNumbers.clear();
        Sql.scan(
                handle,
                "SELECT entity FROM held_changes WHERE closed_by = 0 AND shop > 0 UNION ALL SELECT entity FROM shop_undone_values",
                row -> {
                    withheldNumbers.add(Entity.number(row.getLong(1)));
                    return true;
                });
        waitingNumbers.clear();
        Sql.scan(handle, "SELECT entity FROM held_changes WHERE closed_by IS NULL", row -> {
            waitingNumbers.add(Entity.number(row.getLong(1)));
            return true;
        });
    }

    void hold(Handle handle, HeldChange change) {
        if (!dryRun) {
            if (change.target() == HeldChange.Target.SHEET_PRICE) {
                overtakeOlder(handle, change.entity(), change.target(), List.of(change.field()));
            }
            Sql.unchecked(() -> HeldChanges.insert(handle, change, null, 0, null));
            waitingNumbers.add(Entity.number(change.entity()));
        }
    }

    /** In place of any that waits for the same field in that shop. A dry run's is closed from the start, and only kept to be shown. */
    void holdForShop(Handle handle, int shop, HeldChange change, @Nullable Value replaced) {
        if (!dryRun) {
            update(
                    handle,
                    "closed_by = ? WHERE " + WAITING_FOR + " AND field = ? AND shop = ?",
                    job.id(),
                    change.entity(),
                    change.target().name(),
                    change.field().name(),
                    shop);
        }
        Sql.unchecked(() -> HeldChanges.insert(handle, change, dryRun ? job.id() : null, shop, replaced));
    }

    /** For a product that is no longer below cost, so that it counts again if it falls anew. */
    void forgetDismissal(Handle handle, int catalog, String sku) {
        if (!dryRun) {
            ConcernStore.forgetBelowCost(handle, catalog, sku);
        }
    }

    boolean takeUp(Handle handle, HeldChange change) {
        if (change.target() == HeldChange.Target.RULES_PRICE) {
            update(handle, "moved = FALSE WHERE entity = ? AND moved", change.entity());
        }
        return update(handle, "closed_by = ? WHERE id = ? AND closed_by IS NULL", job.id(), change.id()) > 0;
    }

    /** What is held for a shop is the catalog's own value, so data that only confirms it is nothing newer. */
    void overtake(Handle handle, JournalEntry entry) {
        long entity = entry.entity();
        if (dryRun
                || !(waitingNumbers.contains(Entity.number(entity))
                        || withheldNumbers.contains(Entity.number(entity)))) {
            return;
        }
        if (entry.given().contains(FieldKey.PRICE)) {
            overtakeOlder(handle, entity, HeldChange.Target.SHEET_PRICE, List.of(FieldKey.PRICE));
        }
        List<FieldKey> changed =
                entry.visibleChanges().stream().map(FieldChange::field).toList();
        if (entry.changeOf(FieldKey.COUNTED) != null || changed.contains(FieldKey.STOCK)) {
            overtakeOlder(handle, entity, HeldChange.Target.RULES_STOCK, List.of(FieldKey.STOCK));
        }
        List<FieldKey> forShops = ShopField.ALL.stream()
                .filter(field -> changed.contains(field.source().fieldKey()))
                .map(ShopField::fieldKey)
                .toList();
        overtakeOlder(handle, entity, HeldChange.Target.SHOP, forShops);
        if (!forShops.isEmpty() && withheldNumbers.contains(Entity.number(entity))) {
            UndoneValues.remove(handle, entity, forShops);
            Sql.unchecked(() -> Sql.update(
                    handle,
                    "DELETE FROM held_changes WHERE entity = ? AND closed_by = 0 AND shop > 0 AND field = ANY(?)",
                    entity,
                    forShops.stream().map(FieldKey::name).toArray(String[]::new)));
        }
    }

    /** A held tie ends once its offer is tied, freed or withdrawn, or is doubted for another product. */
    void overtakeTie(Handle handle, JournalEntry offer) {
        if (!dryRun
                && waitingNumbers.contains(Entity.number(offer.entity()))
                && offer.changes().stream().map(FieldChange::field).anyMatch(TERMS_OF_TIES::contains)) {
            update(
                    handle,
                    "closed_by = ? WHERE " + WAITING_FOR,
                    job.id(),
                    offer.entity(),
                    HeldChange.Target.TIE.name());
        }
    }

    /** Sees to it that no other tie waits for the offer. Returns the job under which this one waits, or 0. */
    long settleTie(Handle handle, long offer, Value.Tie tie) {
        for (HeldChange change : waitingFor(handle, offer, HeldChange.Target.TIE)) {
            if (change.value().equals(tie)) {
                return ProblemStore.jobOf(change.id());
            }
            if (!dryRun) {
                takeUp(handle, change);
            }
        }
        return 0;
    }

    void overtake(Handle handle, int supplier, HeldChange.Target target, Predicate<Value> proposed) {
        for (HeldChange change : dryRun
                ? List.<HeldChange>of()
                : HeldChanges.waitingFor(handle, Entity.of(supplier, 0), Entity.lastOf(supplier), target)) {
            if (proposed.test(change.value())) {
                takeUp(handle, change);
            }
        }
    }

    /**
     * Sees to it that no other of the rules' prices waits for a product than this one, or none. Returns whether the job
     * has to hold it: one that waits already stays with its job, and an undo reopens what its parent had closed.
     */
    boolean settleRulesPrice(Handle handle, long entity, Value.@Nullable Price held) {
        HeldChange.Target target = HeldChange.Target.RULES_PRICE;
        for (HeldChange change : waitingFor(handle, entity, target)) {
            boolean goesWithItsJob = job.isUndo() && ProblemStore.jobOf(change.id()) == job.number();
            if (change.value().equals(held) && !goesWithItsJob) {
                return false;
            }
            if (!dryRun && held == null) {
                takeUp(handle, change);
            } else if (!dryRun) {
                update(handle, "closed_by = ?, moved = TRUE WHERE id = ?", job.id(), change.id());
            }
        }
        return held != null && !(job.isUndo() && reopen(handle, entity, held));
    }

    private List<HeldChange> waitingFor(Handle handle, long entity, HeldChange.Target target) {
        return waitingNumbers.contains(Entity.number(entity))
                ? HeldChanges.waitingFor(handle, entity, entity, target)
                : List.of();
    }

    private boolean reopen(Handle handle, long entity, Value held) {
        waitingNumbers.add(Entity.number(entity));
        return update(
                        handle,
                        "closed_by = NULL, moved = FALSE WHERE entity = ? AND closed_by = ? AND target = ? AND proposed = ? AND id NOT BETWEEN ? AND ? FETCH FIRST ROW ONLY",
                        entity,
                        job.number(),
                        HeldChange.Target.RULES_PRICE.name(),
                        ValueCodec.toBytes(held),
                        ProblemStore.before(job.number()),
                        ProblemStore.last(job.number()))
                > 0;
    }

    private void overtakeOlder(Handle handle, long entity, HeldChange.Target target, List<FieldKey> fields) {
        if (!fields.isEmpty() && waitingNumbers.contains(Entity.number(entity))) {
            update(
                    handle,
                    "closed_by = ? WHERE " + WAITING_FOR
                            + " AND field = ANY(?) AND (SELECT precedence FROM jobs WHERE id = h.id / 4294967296) <= ?",
                    job.id(),
                    entity,
                    target.name(),
                    fields.stream().map(FieldKey::name).toArray(String[]::new),
                    job.precedence());
        }
    }

    private static int update(Handle handle, String assignment, Object... arguments) {
        AtomicInteger rows = new AtomicInteger();
        Sql.unchecked(() -> rows.set(Sql.update(handle, "UPDATE held_changes h SET " + assignment, arguments)));
        return rows.get();
    }
}
