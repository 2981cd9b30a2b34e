package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.sheet.RowPlace;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Copies format 2's held changes, whose target showed only in their job, their field and their shop. */
final class Format2Holds {
    private final BulkWriter writer;

    /** Both by product, and only of the prices that rules gave. */
    private final Map<Long, HeldChange> waiting = new HashMap<>();

    private final Map<Long, Value> dismissed = new HashMap<>();

    Format2Holds(BulkWriter writer) {
        this.writer = writer;
    }

    void copy(Handle old, Map<Long, Format2Job> jobs) throws SQLException {
        Sql.scan(old, "SELECT * FROM held_changes ORDER BY id", row -> {
            long entity = row.getLong("entity");
            FieldKey field = Format2Facts.key(entity, row.getString("field"));
            Value value = requireNonNull(Format2Facts.value(field, row.getBytes("proposed")));
            HeldChange change =
                    new HeldChange(row.getLong("id"), RowPlace.NONE, targetOf(row, jobs), entity, field, value);
            Long closedBy = row.getObject("closed_by", Long.class);
            if (change.target() == HeldChange.Target.RULES_PRICE) {
                note(change, closedBy);
            }
            int shop = row.getInt("shop");
            Value replaced = shop == 0 ? null : Format2Facts.value(field, row.getBytes("replaced"));
            return writer.add(0, handle -> HeldChanges.insert(handle, change, closedBy, shop, replaced));
        });
    }

    /** The rules' price that was held last, if a person has turned it down. */
    @Nullable
    Value dismissedPrice(long product) {
        return dismissed.get(product);
    }

    /**
     * Returns whether that price of the rules waits for the product already. If there is none to hold, whatever waits is
     * closed: the product has no offer any more, or has the rules' price.
     */
    boolean settle(long product, Value.@Nullable Price held) {
        HeldChange change = waiting.get(product);
        if (change != null && held == null) {
            writer.execute("UPDATE held_changes SET closed_by = 0 WHERE id = ?", change.id());
        }
        return change != null && change.value().equals(held);
    }

    private void note(HeldChange change, @Nullable Long closedBy) {
        dismissed.remove(change.entity());
        if (closedBy == null) {
            waiting.put(change.entity(), change);
        } else if (closedBy == 0) {
            dismissed.put(change.entity(), change.value());
        }
    }

    private static HeldChange.Target targetOf(ResultSet row, Map<Long, Format2Job> jobs) throws SQLException {
        Format2Job job = jobs.get((long) Format2Values.ownerOf(row.getLong("id")));
        if (job == null) {
            throw new DamagedDataException("a held change has no job");
        }
        if (row.getInt("shop") != 0) {
            return HeldChange.Target.SHOP;
        }
        if (row.getString("field").equals("withdrawn")) {
            return HeldChange.Target.WITHDRAWAL;
        }
        return job.supplier() != 0 ? HeldChange.Target.RULES_PRICE : HeldChange.Target.SHEET_PRICE;
    }
}
