package app.lote.store.migration;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.UndoRule;
import app.lote.model.change.Value;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.catalog.PastOffers;
import app.lote.store.change.InheritedValues;
import app.lote.store.change.Journal;
import app.lote.store.change.JournalRecord;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Copies format 2's journal. Each entry keeps its record and its index, since an unfinished undo's position names those. */
final class Format2Journal {
    private final Handle old;
    private final BulkWriter writer;
    private final Map<Long, Format2Job> jobs;
    private final Map<Long, SupplyHistory> histories;
    private final CostHistories costs;
    private final Set<Long> tiedByHand = new HashSet<>();

    /** The histories are those of the products with offers. This adds those of products that have lost theirs. */
    Format2Journal(
            Handle old,
            BulkWriter writer,
            Map<Long, Format2Job> jobs,
            Map<Long, SupplyHistory> histories,
            CostHistories costs) {
        this.old = old;
        this.writer = writer;
        this.jobs = jobs;
        this.histories = histories;
        this.costs = costs;
    }

    /** Takes one of a record's entries. */
    interface Visitor {
        void visit(Format2Job job, Format2Entry entry, boolean stands);
    }

    /** Oldest first. */
    static void forEach(Handle old, Map<Long, Format2Job> jobs, Visitor visitor) throws SQLException {
        Sql.scan(old, "SELECT * FROM journal ORDER BY id", row -> visit(row, jobs, visitor));
    }

    void copy() throws SQLException {
        Sql.scan(old, "SELECT * FROM journal ORDER BY id", row -> {
            List<JournalEntry> entries = new ArrayList<>();
            PastOffers past = new PastOffers();
            visit(row, jobs, (job, entry, stands) -> {
                JournalEntry upgraded = upgrade(job, entry, stands);
                entries.add(upgraded);
                if (job.writesCatalog() && !job.isUndo()) {
                    past.note(upgraded.entity(), upgraded.changes(), term -> earlier(term, upgraded));
                }
            });
            JournalRecord record = new JournalRecord(row.getLong("id"), row.getLong("job"), entries);
            writer.rowsDone(entries.size());
            return writer.add(row.getBytes("edits").length * 8, handle -> {
                Journal.append(handle, record);
                past.save(handle, record.id(), record.job());
            });
        });
        Sql.scan(old, "SELECT * FROM inherited_values", this::copyInherited);
    }

    /** Format 2 had no packs and no discounts, so a cost's own change says all that it was. */
    private static @Nullable Value earlier(OfferTerm term, JournalEntry entry) {
        FieldChange change = entry.changeOf(term.field());
        return change == null ? null : change.before();
    }

    private static boolean visit(ResultSet row, Map<Long, Format2Job> jobs, Visitor visitor) throws SQLException {
        Format2Job job = jobs.get(row.getLong("job"));
        if (job == null) {
            throw new DamagedDataException("a journal record has no job");
        }
        long record = row.getLong("id");
        int index = 0;
        for (Format2Entry entry :
                Format2Entry.decode(Format2Values.verified(row.getBytes("edits"), row.getInt("checksum")))) {
            visitor.visit(job, entry, job.stands(record, index++));
        }
        return true;
    }

    private JournalEntry upgrade(Format2Job job, Format2Entry old, boolean stands) {
        long entity = old.entity();
        List<FieldKey> given = new ArrayList<>(old.given().size());
        old.given().forEach(field -> given.add(Format2Facts.key(entity, field)));
        List<FieldChange> changes = new ArrayList<>(old.changes().size());
        old.changes().forEach(change -> changes.add(Format2Facts.change(entity, change)));
        if (Entity.isOffer(entity)) {
            trimOffer(job, old, stands, given, changes);
        }
        JournalEntry entry =
                new JournalEntry(new RowPlace(old.part(), old.row()), entity, old.sku(), old.name(), given, changes);
        if (Entity.isOffer(entity)) {
            if (stands) {
                costs.follow(job, entry);
            }
            return entry;
        }
        SupplyHistory history = stands && job.supplier() != 0
                ? histories.computeIfAbsent(entity, lost -> new SupplyHistory())
                : histories.get(entity);
        return history == null ? entry : history.follow(job, entry, stands);
    }

    /** Now only a row vouches that its offer exists, and no list confirms a tie that was made by hand. */
    private void trimOffer(
            Format2Job job, Format2Entry old, boolean stands, List<FieldKey> given, List<FieldChange> changes) {
        if (job.kind().equals("OFFERS") || (old.row() == 0 && job.kind().equals("IMPORT"))) {
            given.remove(FieldKey.EXISTS);
        }
        if (stands && job.action().equals("TIE")) {
            tiedByHand.add(old.entity());
        } else if (tiedByHand.contains(old.entity()) && FieldChange.of(OfferTerm.TIE.field(), changes) == null) {
            given.remove(OfferTerm.TIE.field());
        }
    }

    private boolean copyInherited(ResultSet row) throws SQLException {
        long entity = row.getLong("entity");
        FieldKey field = Format2Facts.key(entity, row.getString("field"));
        SupplyHistory history = histories.get(entity);
        if (field.isDerivable() && history != null && !history.offers().isEmpty()) {
            return true;
        }
        UndoRule.Kept kept = new UndoRule.Kept(
                field,
                new UndoRule.Earlier(Format2Facts.value(field, row.getBytes("earlier")), row.getLong("after_record")),
                new UndoRule.Claim(row.getLong("heir"), row.getLong("last_record")));
        return writer.add(0, handle -> InheritedValues.add(handle, entity, List.of(kept)));
    }
}
