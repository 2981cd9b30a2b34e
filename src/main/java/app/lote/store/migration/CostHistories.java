package app.lote.store.migration;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.catalog.PastPrices;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Format 2 kept no history of costs, nor where one came from. This takes both from its journal, as far as that goes back. */
final class CostHistories {
    private final BulkWriter writer;
    private final Map<Integer, OfSupplier> suppliers = new HashMap<>();

    private static final class OfSupplier {
        /** Each offer's present cost, by its number. */
        final List<PastPrices.@Nullable Entry> costs = new ArrayList<>();

        /** For a cost whose list has been pruned: the supplier's first list. */
        PriceOrigin beforeJournal = PriceOrigin.NONE;

        int lastPast;
    }

    CostHistories(Handle old, BulkWriter writer) throws SQLException {
        this.writer = writer;
        Sql.forEach(
                old,
                "SELECT supplier, MIN(id), MIN(started_at) FROM jobs WHERE supplier IS NOT NULL AND NOT dry_run GROUP BY supplier",
                row -> {
                    of(row.getInt(1)).beforeJournal = new PriceOrigin(row.getLong(2), 0, row.getLong(3), false, 0);
                    return true;
                });
    }

    /** Takes the entries on offers that stand, oldest first. */
    void follow(Format2Job job, JournalEntry entry) {
        FieldChange change = entry.changeOf(OfferTerm.COST.field());
        if (change == null || !(change.after() instanceof Value.Price cost)) {
            return;
        }
        int id = Entity.catalog(entry.entity());
        int number = Entity.number(entry.entity());
        OfSupplier supplier = of(id);
        while (supplier.costs.size() <= number) {
            supplier.costs.add(null);
        }
        PastPrices.Entry replaced = supplier.costs.get(number);
        if (replaced != null) {
            int after = supplier.lastPast++;
            writer.add(0, handle -> PastPrices.append(handle, id, after, List.of(replaced)));
        }
        int previous = replaced == null ? 0 : supplier.lastPast;
        PriceOrigin origin = new PriceOrigin(job.id(), entry.place().row(), job.startedAt(), job.looksUp(), previous);
        supplier.costs.set(number, new PastPrices.Entry(cost, origin));
    }

    /** Of that offer's present cost. */
    PriceOrigin originOf(long offer) {
        OfSupplier supplier = of(Entity.catalog(offer));
        PastPrices.Entry cost =
                Entity.number(offer) < supplier.costs.size() ? supplier.costs.get(Entity.number(offer)) : null;
        return cost != null ? cost.origin() : supplier.beforeJournal;
    }

    private OfSupplier of(int supplier) {
        return suppliers.computeIfAbsent(supplier, first -> new OfSupplier());
    }
}
