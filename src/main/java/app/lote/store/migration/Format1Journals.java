package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.RowPlace;
import app.lote.model.change.UndoRule;
import app.lote.store.change.InheritedValues;
import app.lote.store.change.Journal;
import app.lote.store.change.JournalRecord;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Turns format 1's journal, which went by whole products, into edits by field. It did not record which cells a row had
 * filled, so a row counts as having given every column of its sheet. That errs towards leaving data alone.
 */
final class Format1Journals {
    private static final int EDITS_A_RECORD = 1_000;

    private final Handle old;
    private final BulkWriter writer;
    private final Format1Products products;

    /** The first new record of each import that has an undo. */
    private final Map<Long, Long> undone = new HashMap<>();

    /** For those imports, the old key from which on their rows have been undone. */
    private final Map<Long, Long> undoneFrom = new HashMap<>();

    private List<Format1Entry> lastLookedAt = List.of();
    private long lastRecord;

    /**
     * Where an import's records lie.
     *
     * @param undoPosition where its undo, if it has one, goes on
     */
    record Span(long first, long last, int edits, long undoPosition) {}

    Format1Journals(Handle old, BulkWriter writer, Format1Products products) {
        this.old = old;
        this.writer = writer;
        this.products = products;
    }

    long lastRecord() {
        return lastRecord;
    }

    /** Imports must come by precedence, which is the order in which they wrote to any one product. */
    Span copy(long importId, int catalog, List<FieldKey> columns, @Nullable Long undoBelow) throws SQLException {
        long first = lastRecord + 1;
        AtomicInteger count = new AtomicInteger();
        AtomicLong undoPosition = new AtomicLong(JournalRecord.position(first, 0));
        Sql.scan(
                old,
                "SELECT id, entries FROM journal WHERE id >= ? AND id < ? ORDER BY id",
                row -> {
                    boolean stands = undoBelow == null || row.getLong(1) < undoBelow;
                    List<JournalEntry> edits = new ArrayList<>();
                    for (Format1Entry entry : Format1Entry.decode(row.getBytes(2))) {
                        edits.add(editOf(entry, catalog, columns, stands));
                    }
                    append(importId, edits, row.getBytes(2).length);
                    count.addAndGet(edits.size());
                    if (stands) {
                        undoPosition.set(JournalRecord.position(lastRecord + 1, 0));
                    }
                    writer.rowsDone(edits.size());
                    return true;
                },
                Format1Entry.firstKey(importId),
                Format1Entry.firstKey(importId + 1));
        if (undoBelow != null) {
            undone.put(importId, first);
            undoneFrom.put(importId, undoBelow);
        }
        return new Span(first, lastRecord, count.get(), undoPosition.get());
    }

    /** A pruned import has no journal, but its stamps on products still kept older imports from writing over them. */
    Span copyStamps(long importId, int catalog, List<FieldKey> columns) {
        long first = lastRecord + 1;
        RoaringBitmap numbers = products.lastSeenBy(importId);
        List<JournalEntry> edits = new ArrayList<>();
        for (int number : numbers) {
            edits.add(new JournalEntry(new RowPlace(0, 0), Entity.of(catalog, number), "", null, columns, List.of()));
            if (edits.size() == EDITS_A_RECORD || number == numbers.last()) {
                append(importId, List.copyOf(edits), EDITS_A_RECORD * 100);
                edits.clear();
            }
        }
        return new Span(first, lastRecord, numbers.getCardinality(), 0);
    }

    private JournalEntry editOf(Format1Entry entry, int catalog, List<FieldKey> columns, boolean stands)
            throws SQLException {
        long entity = products.entityOf(catalog, entry.productId());
        List<FieldChange> changes = entry.changes();
        Set<FieldKey> given = new LinkedHashSet<>(columns);
        changes.forEach(change -> given.add(change.field()));
        if (stands && entity != Entity.NONE) {
            inherit(entry, entity).forEach(given::add);
        }
        Product before = entry.before();
        String sku = entry.after() != null ? entry.after().sku() : products.skuOf(entry.productId());
        return new JournalEntry(
                new RowPlace(0, Format1Entry.rowOf(entry.key())),
                entity,
                sku,
                before == null ? null : before.name(),
                given.size() == columns.size() ? columns : List.copyOf(given),
                changes);
    }

    /** An undo left a product alone for this entry's sake if the entry still follows one that has been undone. */
    private Set<FieldKey> inherit(Format1Entry heir, long entity) throws SQLException {
        Map<FieldKey, UndoRule.Kept> kept = new LinkedHashMap<>();
        UndoRule.Claim claim = new UndoRule.Claim(Format1Entry.importOf(heir.key()), lastRecord + 1);
        for (Format1Entry left = undoneEntry(heir.previous()); left != null; left = undoneEntry(left.previous())) {
            long record = Math.min(lastRecord, requireNonNull(undone.get(Format1Entry.importOf(left.key()))));
            for (FieldChange change : left.changes()) {
                kept.put(
                        change.field(),
                        new UndoRule.Kept(change.field(), new UndoRule.Earlier(change.before(), record), claim));
            }
        }
        if (!kept.isEmpty()) {
            writer.add(0, handle -> InheritedValues.add(handle, entity, List.copyOf(kept.values())));
        }
        return kept.keySet();
    }

    private @Nullable Format1Entry undoneEntry(long key) throws SQLException {
        if (key < undoneFrom.getOrDefault(Format1Entry.importOf(key), Long.MAX_VALUE)) {
            return null;
        }
        if (lastLookedAt.stream().noneMatch(entry -> entry.key() == key)) {
            Sql.forEach(
                    old,
                    "SELECT entries FROM journal WHERE id >= ? ORDER BY id LIMIT 1",
                    row -> {
                        lastLookedAt = Format1Entry.decode(row.getBytes(1));
                        return false;
                    },
                    key);
        }
        return lastLookedAt.stream()
                .filter(entry -> entry.key() == key)
                .findFirst()
                .orElse(null);
    }

    private void append(long importId, List<JournalEntry> edits, int size) {
        JournalRecord record = new JournalRecord(++lastRecord, importId, edits);
        writer.add(size * 8, handle -> Journal.append(handle, record));
    }
}
