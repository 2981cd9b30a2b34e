package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.Checksums;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/**
 * One catalog's SKUs in order. An H2 index would have every batch of an import rewrite a page for nearly every row. So
 * new products are first only appended to their table, as the "tail", and {@link SkuIndexer} merges that into sorted
 * blocks now and then. Readers look at both.
 */
public final class SkuIndex {
    private static final String BLOCKS = "SELECT lowest, entries, checksum FROM sku_blocks WHERE catalog = ?";

    private final Handle handle;
    private final CatalogRow catalog;

    public SkuIndex(Handle handle, CatalogRow catalog) {
        this.handle = handle;
        this.catalog = catalog;
    }

    /** Takes one entry, and says whether it wants more. */
    @FunctionalInterface
    public interface Visitor {
        boolean visit(SkuEntry entry) throws SQLException;
    }

    record Block(String lowest, List<SkuEntry> entries) {}

    /** The product's number, or 0. A deleted product has one too. */
    public int find(String sku) throws SQLException {
        for (SkuEntry entry : blockFor(sku).entries()) {
            if (entry.sku().equals(sku)) {
                return entry.number();
            }
        }
        return Entity.number(Sql.number(
                handle,
                "SELECT id FROM products WHERE id > ? AND id <= ? AND sku = ?",
                Entity.of(catalog.id(), catalog.indexed()),
                Entity.lastOf(catalog.id()),
                sku));
    }

    public void inAnyOrder(Consumer<SkuEntry> consumer) throws SQLException {
        Visitor all = entry -> {
            consumer.accept(entry);
            return true;
        };
        visitBlocks(false, all);
        visitAfter(catalog.indexed(), all);
    }

    public void inOrder(boolean descending, Visitor visitor) throws SQLException {
        Comparator<SkuEntry> order = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
        PriorityQueue<SkuEntry> tail = new PriorityQueue<>(order);
        visitAfter(catalog.indexed(), tail::add);
        boolean wanted = visitBlocks(descending, entry -> {
            while (!tail.isEmpty() && order.compare(tail.element(), entry) < 0) {
                if (!visitor.visit(tail.remove())) {
                    return false;
                }
            }
            return visitor.visit(entry);
        });
        while (wanted && !tail.isEmpty()) {
            wanted = visitor.visit(tail.remove());
        }
    }

    /** The products with a greater number, in the order of their numbers. */
    public void visitAfter(int number, Visitor visitor) throws SQLException {
        CatalogTable.of(catalog.id()).scanCodes(handle, catalog.id(), number, visitor);
    }

    /** The block in which that SKU stands, or would. */
    Block blockFor(String sku) throws SQLException {
        List<Block> found = new ArrayList<>(1);
        Sql.forEach(
                handle,
                BLOCKS + " AND lowest <= ? ORDER BY catalog DESC, lowest DESC LIMIT 1",
                row -> found.add(read(row)),
                catalog.id(),
                sku);
        return found.isEmpty() ? new Block("", List.of()) : found.get(0);
    }

    /** A merge that was cut off has left part of the tail in the blocks, which is passed over here. */
    private boolean visitBlocks(boolean descending, Visitor visitor) throws SQLException {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Sql.scan(
                handle,
                BLOCKS + (descending ? " ORDER BY catalog DESC, lowest DESC" : " ORDER BY catalog, lowest"),
                row -> {
                    List<SkuEntry> entries = read(row).entries();
                    if (descending) {
                        Collections.reverse(entries);
                    }
                    for (SkuEntry entry : entries) {
                        if (entry.number() <= catalog.indexed() && !visitor.visit(entry)) {
                            wanted.set(false);
                            break;
                        }
                    }
                    return wanted.get();
                },
                catalog.id());
        return wanted.get();
    }

    private static Block read(ResultSet row) throws SQLException {
        return new Block(
                row.getString(1),
                SkuEntry.unpack(Checksums.verified(row.getBytes(2), row.getInt(3), "a block of the SKU index")));
    }
}
