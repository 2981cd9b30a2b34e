package app.lote.store.shop;

import app.lote.model.shop.ProductField;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ItemRef;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.Restocks;
import app.lote.store.catalog.SalePrices;
import app.lote.store.catalog.UndoneValues;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Bitmaps;
import app.lote.store.db.Checksums;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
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
    public void forEachProduct(RoaringBitmap numbers, Consumer<ProductAgreement> consumer) {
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
        Map<Integer, ItemRef> items = new LinkedHashMap<>();
        forEachWriteOf(job, sent -> items.put(sent.product(), sent.write().item()));
        return items;
    }

    public void forEachWriteOf(long job, Consumer<RecordedWrite> consumer) {
        database.read(handle -> {
            WriteTable.scan(
                    handle,
                    "id BETWEEN ? AND ?",
                    consumer,
                    RecordedWrite.idOf(job, 0),
                    RecordedWrite.idOf(job, Integer.MAX_VALUE));
            return true;
        });
    }

    public RoaringBitmap pendingRestocks() {
        return database.read(handle -> Restocks.pending(handle, shop.id()));
    }

    /** The pending ones, without those that the last reading showed to be needless and that no list has stated since. */
    public RoaringBitmap restocksToSend(ShopNotes.NeedlessRestocks needless) {
        return database.read(handle -> RoaringBitmap.or(
                RoaringBitmap.andNot(Restocks.pending(handle, shop.id()), needless.products()),
                Restocks.pendingAfter(handle, shop.id(), needless.upToJob())));
    }

    /** The number of the latest list that has a pending restock; or 0. */
    public long latestRestockJob() {
        return database.read(
                handle -> Sql.number(handle, "SELECT MAX(job) FROM shop_restocks WHERE shop = ?", shop.id()));
    }

    public void clearRestocks(OpenBatch batch, RoaringBitmap products) {
        Restocks.clear(batch.handle(), shop.id(), products);
    }

    /** By product number. */
    public void saveSalePrices(OpenBatch batch, Map<Integer, BigDecimal> prices) {
        SalePrices.replace(batch.handle(), shop.id(), prices);
    }

    /** Those of other products stay. */
    public void addSalePrices(OpenBatch batch, Map<Integer, BigDecimal> prices) {
        Map<Integer, BigDecimal> all = SalePrices.inShop(batch.handle(), shop.id());
        all.putAll(prices);
        saveSalePrices(batch, all);
    }

    /** The prices and stocks that have not changed in Lote since a publish of theirs was undone. */
    public FieldSet undoneValues() {
        FieldSet fields = new FieldSet();
        return database.read(handle -> {
            UndoneValues.forEach(handle, shop.id(), (entity, field) -> fields.add(ProductField.of(entity, field)));
            return fields;
        });
    }

    public void markUndone(OpenBatch batch, long entity, ShopField field) {
        UndoneValues.add(batch.handle(), shop.id(), entity, field.source().fieldKey());
    }

    public ShopHolds holds() {
        return new ShopHolds(database, shop.id());
    }

    /** The products that a job is done with. */
    public RoaringBitmap doneBy(long job) {
        return database.read(handle -> handle.select("SELECT done, checksum FROM shop_runs WHERE job = ?", job)
                .map((row, context) ->
                        Bitmaps.fromBytes(Checksums.verified(row.getBytes(1), row.getInt(2), "a job's progress")))
                .findOne()
                .orElseGet(RoaringBitmap::new));
    }

    public void saveDone(OpenBatch batch, long job, RoaringBitmap done) {
        byte[] bytes = Bitmaps.toBytes(done);
        Sql.unchecked(() ->
                Sql.update(batch.handle(), "MERGE INTO shop_runs VALUES (?, ?, ?)", job, bytes, Checksums.of(bytes)));
    }

    public ShopNotes notes() {
        return database.read(this::notesIn);
    }

    /** Writes nothing if they are the stored ones. */
    public void save(OpenBatch batch, ShopNotes notes) {
        save(batch.handle(), notes);
    }

    /** For a shop that has just been connected, and may not be read for a while. */
    public void noteAddsTax(boolean adds) {
        database.write(handle -> {
            save(handle, notesIn(handle).addingTax(adds));
            return true;
        });
    }

    private ShopNotes notesIn(Handle handle) {
        return storedNotes(handle).map(ShopCodec::notes).orElseGet(ShopNotes::beforeAnyReading);
    }

    private void save(Handle handle, ShopNotes notes) {
        byte[] bytes = ShopCodec.toBytes(notes);
        if (!Arrays.equals(bytes, storedNotes(handle).orElse(null))) {
            Sql.unchecked(() -> Sql.update(
                    handle, "MERGE INTO shop_notes VALUES (?, ?, ?)", shop.id(), bytes, Checksums.of(bytes)));
        }
    }

    private Optional<byte[]> storedNotes(Handle handle) {
        return handle.select("SELECT notes, checksum FROM shop_notes WHERE shop = ?", shop.id())
                .map((row, context) -> Checksums.verified(row.getBytes(1), row.getInt(2), "the notes on a shop"))
                .findOne();
    }
}
