package app.lote.store.shop;

import app.lote.model.shop.ProductField;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.ProblemStore;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The changes that publishes and dry runs have held for one shop, by product and field. */
public final class ShopHolds {
    private final Database database;
    private final int shop;

    ShopHolds(Database database, int shop) {
        this.database = database;
        this.shop = shop;
    }

    public Map<ProductField, ShopHold> waiting() {
        return where("h.closed_by IS NULL");
    }

    public Map<ProductField, ShopHold> dismissed() {
        return where("h.closed_by = 0");
    }

    public Map<ProductField, ShopHold> ofDryRun(long job) {
        return where("h.id BETWEEN " + ProblemStore.before(job) + " AND " + ProblemStore.last(job));
    }

    /** Gives up on what a dry run has held for those fields, and on what waits for them under any publish. */
    public void dismiss(long dryRun, FieldSet fields) {
        long[] ids = Stream.of(ofDryRun(dryRun), waiting())
                .flatMap(holds -> holds.values().stream())
                .filter(hold -> fields.contains(hold.key()))
                .mapToLong(hold -> hold.change().id())
                .toArray();
        database.write(handle -> {
            for (long id : ids) {
                Sql.update(handle, "UPDATE held_changes SET closed_by = 0 WHERE id = ?", id);
            }
            return ids.length;
        });
    }

    /** Where a field was held more than once, it gives the latest hold. */
    private Map<ProductField, ShopHold> where(String condition) {
        Map<ProductField, ShopHold> holds = new LinkedHashMap<>();
        Sql.RowVisitor reader = row -> {
            HeldChanges.Waiting held = HeldChanges.read(row);
            ShopHold hold = new ShopHold(held.change(), held.why(), ValueCodec.fromBytes(row.getBytes("replaced")));
            holds.merge(hold.key(), hold, (one, other) -> one.job() > other.job() ? one : other);
            return true;
        };
        return database.read(handle -> {
            Sql.scan(
                    handle,
                    "SELECT h.*, p.place, p.kind, p.sku, p.header, p.cell, p.message FROM held_changes h JOIN problems p ON p.id = h.id WHERE h.shop = ? AND "
                            + condition,
                    reader,
                    shop);
            return holds;
        });
    }
}
