package app.lote.store.catalog;

import app.lote.model.catalog.Product;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.JobLease;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** Takes an import back, one of its batches at a time from the last, each in one synced transaction. */
public final class UndoStore {
    private final Database database;
    private final JobLease run;
    private final ProductTable products;
    private final Precedence precedence = new Precedence();
    private final Set<Long> othersUndone;

    public UndoStore(Database database, JobLease run) {
        this.database = database;
        this.run = run;
        this.products = database.read(
                handle -> ProductTable.ofCatalog(handle, run.job().options().catalog()));
        this.othersUndone = database.read(
                handle -> handle.select("SELECT id FROM imports WHERE undo_outcome IS NOT NULL AND id <> ?", run.id())
                        .mapTo(long.class)
                        .set());
    }

    /** Returns how many rows it dealt with: none when all are done, or when this run no longer owns the import. */
    public int undoBatch() {
        Disk.requireRoom(database.folder().root());
        return database.write(handle -> {
            long below = handle.select("SELECT undo_below FROM imports WHERE id = ?", run.id())
                    .mapTo(long.class)
                    .one();
            List<JournalEntry> batch = Journal.batchBelow(handle, run.id(), below);
            if (batch.isEmpty() || !run.isCurrent(handle)) {
                return 0;
            }
            int changes = 0;
            int kept = 0;
            for (int i = batch.size() - 1; i >= 0; i--) {
                changes += batch.get(i).change() == null ? 0 : 1;
                kept += undoOrKeep(handle, batch.get(i)) ? 0 : 1;
            }
            handle.execute("""
                    UPDATE imports SET undo_below = ?, undo_done = undo_done + ?, undo_restored = undo_restored + ?,
                        undo_kept = undo_kept + ?, fruitless = 0 WHERE id = ?""", batch.get(0).key(), batch.size(), changes - kept, kept, run.id());
            return batch.size();
        });
    }

    /** Returns false if a change had to be left alone. */
    private boolean undoOrKeep(Handle handle, JournalEntry entry) throws SQLException {
        StoredProduct now = ProductTable.byId(handle, entry.productId());
        if (now != null && now.seenBy() == entry.key()) {
            restore(handle, now, entry);
            return true;
        }
        if (now == null || entry.change() == null || !precedence.isNewer(handle, now.seenBy(), entry.key())) {
            return true;
        }
        handle.execute(
                "INSERT INTO kept_rows VALUES (?, ?, ?)",
                entry.key(),
                now.product().sku(),
                RowKey.importOf(now.seenBy()));
        return false;
    }

    /**
     * If this uncovers the work of an import that is itself undone, and was left alone for this one's sake, that goes
     * too. So the order in which imports are undone makes no difference.
     */
    private void restore(Handle handle, StoredProduct now, JournalEntry entry) throws SQLException {
        Product before = entry.change() == null ? now.product() : entry.change().takeBack(now.product());
        if (before == null) {
            products.delete(handle, now.id());
            return;
        }
        StoredProduct.PriceOrigin origin = StoredProduct.samePrice(before, now.product())
                ? now.origin()
                : PastPrices.reinstate(handle, entry.key());
        StoredProduct restored = new StoredProduct(now.id(), before, entry.previous(), origin);
        Optional<JournalEntry> uncovered = othersUndone.contains(RowKey.importOf(entry.previous()))
                ? Journal.entry(handle, entry.previous())
                : Optional.empty();
        if (uncovered.isPresent()) {
            restore(handle, restored, uncovered.get());
        } else {
            products.update(handle, List.of(restored));
        }
    }
}
