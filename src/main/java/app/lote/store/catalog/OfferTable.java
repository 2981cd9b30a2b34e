package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.roaringbitmap.RoaringBitmap;

/**
 * Offers, a {@link OfferBlock block} of them to a row. A supplier may have many times as many offers as the shop has
 * products, and sends them all every week; H2 spends far longer on a row than it takes to pack an offer. Nobody sorts or
 * searches offers by their terms, so they need no columns, and no index either: a job reads all of their codes.
 */
public final class OfferTable implements CatalogTable {
    public static final String NAME = "offers";
    public static final OfferTable OFFERS = new OfferTable(NAME);

    private final String table;
    private final KeyedTable rows;

    /** Takes an offer's number, that of its product or 0, and whether it is withdrawn. */
    @FunctionalInterface
    public interface TieVisitor {
        void visit(int offer, int product, boolean withdrawn);
    }

    /** Takes an offer's number, its code, and its terms up to {@link OfferTerm#DISCOUNT}. */
    @FunctionalInterface
    public interface BriefVisitor {
        void visit(int offer, String code, Function<OfferTerm, @Nullable Value> terms);
    }

    /** Takes an offer's number, and whether it is withdrawn. */
    @FunctionalInterface
    public interface OfferFilter {
        boolean test(int offer, boolean withdrawn);
    }

    private interface SlotVisitor {
        boolean visit(OfferBlock block, int slot) throws SQLException;
    }

    private OfferTable(String table) {
        this.table = table;
        this.rows = new KeyedTable(table, List.of("id", "block", "checksum"));
    }

    @Override
    public OfferTable inDryRun(long job) {
        return new OfferTable(DryRunTables.name(job, table));
    }

    @Override
    public int lastNumber(Handle handle, int catalog) throws SQLException {
        int lastBlock = Entity.number(Sql.lastId(handle, table, Entity.of(catalog, 0), Entity.lastOf(catalog)));
        AtomicInteger last = new AtomicInteger();
        scanSlots(handle, catalog, Math.max(0, lastBlock - 1), (block, slot) -> {
            last.set(Entity.number(block.entity(slot)));
            return true;
        });
        return last.get();
    }

    @Override
    public void visit(Handle handle, long[] sortedEntities, Visitor visitor) throws SQLException {
        AtomicInteger next = new AtomicInteger();
        rows.scanKeys(handle, keysOf(sortedEntities), OfferBlock.SLOTS, row -> {
            OfferBlock block = OfferBlock.read(row);
            int at = next.get();
            for (; at < sortedEntities.length && sortedEntities[at] < block.entity(OfferBlock.SLOTS); at++) {
                long slot = sortedEntities[at] - block.entity(0);
                if (slot >= 0 && block.has((int) slot) && !visitor.visit(block.offer((int) slot))) {
                    return false;
                }
            }
            next.set(at);
            return true;
        });
    }

    @Override
    public void scan(Handle handle, int catalog, int after, Visitor visitor) throws SQLException {
        scanSlots(handle, catalog, after, (block, slot) -> visitor.visit(block.offer(slot)));
    }

    @Override
    public void scanCodes(Handle handle, int catalog, int after, SkuIndex.Visitor visitor) throws SQLException {
        scanSlots(
                handle,
                catalog,
                after,
                (block, slot) -> visitor.visit(new SkuEntry(block.code(slot), Entity.number(block.entity(slot)))));
    }

    /** All of a supplier's offers, deleted ones included. */
    public void scanTies(Handle handle, int supplier, TieVisitor visitor) throws SQLException {
        scanSlots(handle, supplier, 0, (block, slot) -> {
            visitor.visit(Entity.number(block.entity(slot)), block.tie(slot), block.isWithdrawn(slot));
            return true;
        });
    }

    /** The numbers of the products, variants included, that a supplier's chosen offers are tied to. */
    public RoaringBitmap productsOf(Handle handle, int supplier, OfferFilter chosen) throws SQLException {
        RoaringBitmap products = new RoaringBitmap();
        scanSlots(handle, supplier, 0, (block, slot) -> {
            if (block.tie(slot) != 0 && chosen.test(Entity.number(block.entity(slot)), block.isWithdrawn(slot))) {
                block.products(slot).forEach(products::add);
            }
            return true;
        });
        return products;
    }

    /** The numbers of a supplier's offers that a person has ignored, deleted ones included. */
    public RoaringBitmap ignored(Handle handle, int supplier) throws SQLException {
        RoaringBitmap offers = new RoaringBitmap();
        scanSlots(handle, supplier, 0, (block, slot) -> {
            if (block.isIgnored(slot)) {
                offers.add(Entity.number(block.entity(slot)));
            }
            return true;
        });
        return offers;
    }

    public void scanBriefs(Handle handle, int supplier, BriefVisitor visitor) throws SQLException {
        scanSlots(
                handle,
                supplier,
                0,
                (block, slot) ->
                        block.unpack(slot, in -> OfferCodec.readBrief(in, Entity.number(block.entity(slot)), visitor)));
    }

    @Override
    public void insert(Handle handle, List<StoredProduct> fresh) throws SQLException {
        update(handle, fresh); // a new offer may belong to a block that exists
    }

    @Override
    public void update(Handle handle, List<StoredProduct> changed) throws SQLException {
        Map<Long, @Nullable StoredProduct[]> byBlock = new TreeMap<>();
        for (StoredProduct offer : changed) {
            long key = OfferBlock.keyOf(offer.entity());
            byBlock.computeIfAbsent(key, any -> new StoredProduct[OfferBlock.SLOTS])[(int) (offer.entity() - key)] =
                    offer;
        }
        MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
        List<OfferBlock> existing = new ArrayList<>();
        long[] keys = byBlock.keySet().stream().mapToLong(key -> key).toArray();
        rows.scanKeys(
                handle,
                keys,
                OfferBlock.SLOTS,
                row -> existing.add(OfferBlock.read(row).with(requireNonNull(byBlock.remove(row.getLong(1))), packer)));
        List<OfferBlock> added = new ArrayList<>();
        byBlock.forEach((key, offers) -> added.add(OfferBlock.empty(key).with(offers, packer)));
        rows.update(handle, existing, OfferBlock::write);
        rows.insert(handle, added, OfferBlock::write);
    }

    private static long[] keysOf(long[] sortedEntities) {
        long[] keys = new long[sortedEntities.length];
        int count = 0;
        for (long entity : sortedEntities) {
            if (count == 0 || keys[count - 1] != OfferBlock.keyOf(entity)) {
                keys[count++] = OfferBlock.keyOf(entity);
            }
        }
        return Arrays.copyOf(keys, count);
    }

    private void scanSlots(Handle handle, int catalog, int after, SlotVisitor visitor) throws SQLException {
        long from = Entity.of(catalog, after + 1);
        rows.scan(handle, OfferBlock.keyOf(from), Entity.lastOf(catalog), row -> {
            OfferBlock block = OfferBlock.read(row);
            for (int slot = (int) Math.max(0, from - block.entity(0)); slot < OfferBlock.SLOTS; slot++) {
                if (block.has(slot) && !visitor.visit(block, slot)) {
                    return false;
                }
            }
            return true;
        });
    }
}
