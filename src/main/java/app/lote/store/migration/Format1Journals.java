package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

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
    private final Format2Writer writer;
    private final MigrationProgress progress;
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

    private record Inherited(Format2Entry.Change change, long record) {}

    Format1Journals(Handle old, Format2Writer writer, Format1Products products, MigrationProgress progress) {
        this.old = old;
        this.writer = writer;
        this.progress = progress;
        this.products = products;
    }

    long lastRecord() {
        return lastRecord;
    }

    /** Imports must come by precedence, which is the order in which they wrote to any one product. */
    Span copy(long importId, int catalog, List<String> columns, @Nullable Long undoBelow) throws SQLException {
        long first = lastRecord + 1;
        AtomicInteger count = new AtomicInteger();
        AtomicLong undoPosition = new AtomicLong(Format2Entry.position(first, 0));
        Sql.scan(
                old,
                "SELECT id, entries FROM journal WHERE id >= ? AND id < ? ORDER BY id",
                row -> {
                    boolean stands = undoBelow == null || row.getLong(1) < undoBelow;
                    List<Format2Entry> edits = new ArrayList<>();
                    for (Format1Entry entry : Format1Entry.decode(row.getBytes(2))) {
                        edits.add(editOf(entry, catalog, columns, stands));
                    }
                    append(importId, edits);
                    count.addAndGet(edits.size());
                    if (stands) {
                        undoPosition.set(Format2Entry.position(lastRecord + 1, 0));
                    }
                    progress.advance(edits.size());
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
    Span copyStamps(long importId, int catalog, List<String> columns) throws SQLException {
        long first = lastRecord + 1;
        RoaringBitmap numbers = products.lastSeenBy(importId);
        List<Format2Entry> edits = new ArrayList<>();
        for (int number : numbers) {
            edits.add(new Format2Entry(0, 0, Format2Values.key(catalog, number), "", null, columns, List.of()));
            if (edits.size() == EDITS_A_RECORD || number == numbers.last()) {
                append(importId, edits);
                edits.clear();
            }
        }
        return new Span(first, lastRecord, numbers.getCardinality(), 0);
    }

    private Format2Entry editOf(Format1Entry entry, int catalog, List<String> columns, boolean stands)
            throws SQLException {
        long entity = products.entityOf(catalog, entry.productId());
        List<Format2Entry.Change> changes = entry.changes();
        Set<String> given = new LinkedHashSet<>(columns);
        changes.forEach(change -> given.add(change.field()));
        if (stands && entity != 0) {
            inherit(entry, entity).forEach(given::add);
        }
        Format1Entry.Product before = entry.before();
        String sku = entry.after() != null ? entry.after().sku() : products.skuOf(entry.productId());
        return new Format2Entry(
                0,
                Format1Entry.rowOf(entry.key()),
                entity,
                sku,
                before == null ? null : before.name(),
                given.size() == columns.size() ? columns : List.copyOf(given),
                changes);
    }

    /** An undo left a product alone for this entry's sake if the entry still follows one that has been undone. */
    private Set<String> inherit(Format1Entry heir, long entity) throws SQLException {
        Map<String, Inherited> kept = new LinkedHashMap<>();
        for (Format1Entry left = undoneEntry(heir.previous()); left != null; left = undoneEntry(left.previous())) {
            long record = Math.min(lastRecord, requireNonNull(undone.get(Format1Entry.importOf(left.key()))));
            left.changes().forEach(change -> kept.put(change.field(), new Inherited(change, record)));
        }
        for (Inherited value : kept.values()) {
            writer.execute(
                    "MERGE INTO inherited_values VALUES (?, ?, ?, ?, ?, ?)",
                    Format1Entry.importOf(heir.key()),
                    entity,
                    value.change().field(),
                    value.record(),
                    lastRecord + 1,
                    Format2Values.toBytes(value.change().before()));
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

    private void append(long importId, List<Format2Entry> edits) throws SQLException {
        byte[] bytes = Format2Entry.encode(edits);
        writer.insert("journal", ++lastRecord, importId, bytes, Format2Values.checksumOf(bytes));
    }
}
