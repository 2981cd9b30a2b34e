package app.lote.store.catalog;

import app.lote.store.db.Checksums;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Handle;

/**
 * Merges a catalog's tail into the blocks of its {@link SkuIndex}. That takes several transactions, and only the last
 * moves the catalog's mark. If it is cut off, the next merge finds some of its entries in place and skips them.
 */
public final class SkuIndexer {
    /** Every reader sorts the tail, so this is how long it may get while a job runs. */
    public static final int LONGEST_TAIL = 250_000;

    public static final int MOST_TAIL_CHARACTERS = 8_000_000;

    private static final int BLOCK_ENTRIES = 1_000;
    private static final int BLOCK_CHARACTERS = 50_000;
    private static final int BLOCKS_A_TRANSACTION = 100;

    private final Database database;
    private final int catalog;

    public SkuIndexer(Database database, int catalog) {
        this.database = database;
        this.catalog = catalog;
    }

    /** Reads the tail, or as much of it as fits in memory, and merges it. Returns the number up to which that has come. */
    public int mergeTail() {
        List<SkuEntry> tail = readTail();
        return tail.isEmpty()
                ? database.read(handle -> CatalogRow.withId(handle, catalog)).indexed()
                : merge(tail, tail.get(tail.size() - 1).number());
    }

    /** The entries must be those that follow the catalog's mark, up to that number. They are sorted in place. */
    public int merge(List<SkuEntry> tail, int last) {
        tail.sort(null);
        for (int done = 0; done < tail.size(); ) {
            int from = done;
            done = database.write(handle -> {
                SkuIndex index = new SkuIndex(handle, CatalogRow.withId(handle, catalog));
                int next = from;
                for (int blocks = 0; blocks < BLOCKS_A_TRANSACTION && next < tail.size(); blocks++) {
                    next = mergeInto(handle, index.blockFor(tail.get(next).sku()), tail, next);
                }
                if (next == tail.size()) {
                    Sql.update(
                            handle, "UPDATE catalogs SET indexed = GREATEST(indexed, ?) WHERE id = ?", last, catalog);
                }
                return next;
            });
        }
        return last;
    }

    private List<SkuEntry> readTail() {
        return database.read(handle -> {
            List<SkuEntry> tail = new ArrayList<>();
            AtomicInteger characters = new AtomicInteger();
            CatalogRow row = CatalogRow.withId(handle, catalog);
            new SkuIndex(handle, row)
                    .visitAfter(
                            row.indexed(),
                            entry -> tail.add(entry)
                                    && tail.size() < 2 * LONGEST_TAIL
                                    && characters.addAndGet(entry.sku().length()) < 2 * MOST_TAIL_CHARACTERS);
            return tail;
        });
    }

    /** Adds the tail's entries from there on that belong into this block, and returns where the others begin. */
    private int mergeInto(Handle handle, SkuIndex.Block block, List<SkuEntry> tail, int from) throws SQLException {
        List<String> nextBlock = new ArrayList<>(1);
        Sql.forEach(
                handle,
                "SELECT lowest FROM sku_blocks WHERE catalog = ? AND lowest > ? ORDER BY catalog, lowest LIMIT 1",
                row -> nextBlock.add(row.getString(1)),
                catalog,
                block.lowest());
        List<SkuEntry> merged = new ArrayList<>();
        int old = 0;
        int next = from;
        for (;
                next < tail.size()
                        && (nextBlock.isEmpty() || tail.get(next).sku().compareTo(nextBlock.get(0)) < 0);
                next++) {
            SkuEntry entry = tail.get(next);
            while (old < block.entries().size() && block.entries().get(old).compareTo(entry) <= 0) {
                merged.add(block.entries().get(old++));
            }
            if (merged.isEmpty() || !merged.get(merged.size() - 1).equals(entry)) {
                merged.add(entry);
            }
        }
        merged.addAll(block.entries().subList(old, block.entries().size()));
        save(handle, block.lowest(), merged);
        return next;
    }

    /** As blocks of equal length, so that a full one does not shed a tiny one with every merge. */
    private void save(Handle handle, String lowest, List<SkuEntry> entries) throws SQLException {
        long characters = 0;
        for (SkuEntry entry : entries) {
            characters += entry.sku().length();
        }
        long blocks = Math.max(entries.size() / BLOCK_ENTRIES, characters / BLOCK_CHARACTERS) + 1;
        int length = (int) ((entries.size() + blocks - 1) / blocks);
        for (int from = 0; from < entries.size(); from += length) {
            byte[] bytes = SkuEntry.pack(entries.subList(from, Math.min(from + length, entries.size())));
            Sql.update(
                    handle,
                    "MERGE INTO sku_blocks VALUES (?, ?, ?, ?)",
                    catalog,
                    from == 0 ? lowest : entries.get(from).sku(),
                    bytes,
                    Checksums.of(bytes));
        }
    }
}
