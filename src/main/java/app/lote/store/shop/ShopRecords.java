package app.lote.store.shop;

import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ItemRef;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Checksums;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.ProblemStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** What pulls and publishes have recorded about one shop. */
public final class ShopRecords {
    private static final int PRODUCTS_AT_ONCE = 2_000;

    private final Database database;
    private final Shop shop;

    public ShopRecords(Database database, Shop shop) {
        this.database = database;
        this.shop = shop;
    }

    /** Splits a set of products into parts that are small enough for one transaction. */
    public static List<RoaringBitmap> inParts(RoaringBitmap numbers) {
        int[] all = numbers.toArray();
        return IntStream.iterate(0, from -> from < all.length, from -> from + PRODUCTS_AT_ONCE)
                .mapToObj(from -> RoaringBitmap.bitmapOf(
                        Arrays.copyOfRange(all, from, Math.min(all.length, from + PRODUCTS_AT_ONCE))))
                .toList();
    }

    /** The numbers of its catalog's products. */
    public RoaringBitmap productNumbers() {
        return database.read(handle -> {
            RoaringBitmap numbers = new RoaringBitmap();
            numbers.add(
                    1L, ProductTable.CATALOGS.lastNumber(handle, shop.catalog().id()) + 1L);
            numbers.andNot(CatalogRow.withId(handle, shop.catalog().id()).deleted());
            return numbers;
        });
    }

    /** Reads a part at a time. */
    public void forEachProduct(RoaringBitmap numbers, Consumer<LinkedProduct> consumer) {
        for (RoaringBitmap part : inParts(numbers)) {
            database.read(handle -> new AgreementTable(handle, shop.id())
                            .products(shop.catalog().id(), part))
                    .forEach(consumer);
        }
    }

    /** The writes, of any job, of which it is not known yet whether they have arrived. */
    public List<RecordedWrite> unsettledWrites() {
        return database.read(handle -> {
            List<RecordedWrite> writes = new ArrayList<>();
            WriteTable.scan(handle, "unsettled_in = ?", writes::add, shop.id());
            return writes;
        });
    }

    /** The item that each product's writes of that job went to, by the product's number. */
    public Map<Integer, ItemRef> itemsWrittenBy(long job) {
        return database.read(handle -> {
            Map<Integer, ItemRef> items = new LinkedHashMap<>();
            WriteTable.scan(
                    handle,
                    "id BETWEEN ? AND ?",
                    sent -> items.put(sent.product(), sent.write().item()),
                    RecordedWrite.idOf(job, 0),
                    RecordedWrite.idOf(job, Integer.MAX_VALUE));
            return items;
        });
    }

    /** By slot, as are the other holds. */
    public Map<Integer, ShopHold> waitingHolds() {
        return holds("h.closed_by IS NULL");
    }

    public Map<Integer, ShopHold> dismissedHolds() {
        return holds("h.closed_by = 0");
    }

    public Map<Integer, ShopHold> holdsOfDryRun(long job) {
        return holds("h.id BETWEEN " + ProblemStore.before(job) + " AND " + ProblemStore.last(job));
    }

    /** Gives up on what a dry run has held for those slots, and on what waits for them under any publish. */
    public void dismiss(long dryRun, RoaringBitmap slots) {
        long[] ids = Stream.of(holdsOfDryRun(dryRun), waitingHolds())
                .flatMap(holds -> holds.values().stream())
                .filter(hold -> slots.contains(hold.slot()))
                .mapToLong(hold -> hold.change().id())
                .toArray();
        database.write(handle -> {
            for (long id : ids) {
                Sql.update(handle, "UPDATE held_changes SET closed_by = 0 WHERE id = ?", id);
            }
            return ids.length;
        });
    }

    /** The products that a job is done with. */
    public RoaringBitmap doneBy(long job) {
        return database.read(handle -> handle.select("SELECT done, checksum FROM shop_runs WHERE job = ?", job)
                .map((row, context) ->
                        ShopCodec.numbers(Checksums.verified(row.getBytes(1), row.getInt(2), "a job's progress")))
                .findOne()
                .orElseGet(RoaringBitmap::new));
    }

    public void saveDone(OpenBatch batch, long job, RoaringBitmap done) {
        byte[] bytes = ShopCodec.toBytes(done);
        Sql.unchecked(() ->
                Sql.update(batch.handle(), "MERGE INTO shop_runs VALUES (?, ?, ?)", job, bytes, Checksums.of(bytes)));
    }

    public ShopNotes notes() {
        return database.read(handle -> handle.select(
                        "SELECT decimals, unsendable, listed FROM shops WHERE id = ?", shop.id())
                .map((row, context) -> new ShopNotes(
                        row.getInt(1), ShopCodec.numbers(row.getBytes(2)), ShopCodec.numbers(row.getBytes(3))))
                .one());
    }

    public void save(OpenBatch batch, ShopNotes notes) {
        Sql.unchecked(() -> Sql.update(
                batch.handle(),
                "UPDATE shops SET decimals = ?, unsendable = ?, listed = ? WHERE id = ?",
                notes.decimals(),
                ShopCodec.toBytes(notes.unsendable()),
                ShopCodec.toBytes(notes.listed()),
                shop.id()));
    }

    /** Of two for one slot, the later. */
    private Map<Integer, ShopHold> holds(String condition) {
        Map<Integer, ShopHold> holds = new LinkedHashMap<>();
        Sql.RowVisitor reader = row -> {
            HeldChanges.Waiting held = HeldChanges.read(row);
            ShopHold hold = new ShopHold(held.change(), held.why(), ValueCodec.fromBytes(row.getBytes("replaced")));
            holds.merge(hold.slot(), hold, (one, other) -> one.job() > other.job() ? one : other);
            return true;
        };
        return database.read(handle -> {
            Sql.scan(
                    handle,
                    "SELECT h.entity, h.field, h.proposed, h.replaced, p.* FROM held_changes h JOIN problems p ON p.id = h.id WHERE h.shop = ? AND "
                            + condition,
                    reader,
                    shop.id());
            return holds;
        });
    }
}
