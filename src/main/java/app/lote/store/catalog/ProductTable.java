package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessageUnpacker;
import org.roaringbitmap.RoaringBitmap;

/** Products, one to a row. */
public final class ProductTable implements CatalogTable {
    /** Rows this close together are read in one range: passing over a row costs less than a query. */
    private static final int LARGEST_GAP = 8;

    public static final String NAME = "products";
    public static final ProductTable CATALOGS = new ProductTable(NAME);

    private final String table;
    private final KeyedTable rows;

    private ProductTable(String table) {
        this.table = table;
        this.rows = new KeyedTable(table, ProductRows.columns());
    }

    @Override
    public ProductTable inDryRun(long job) {
        return new ProductTable(DryRunTables.name(job, table));
    }

    @Override
    public int lastNumber(Handle handle, int catalog) throws SQLException {
        return Entity.number(Sql.lastId(handle, table, Entity.of(catalog, 0), Entity.lastOf(catalog)));
    }

    @Override
    public void visit(Handle handle, long[] sortedEntities, Visitor visitor) throws SQLException {
        rows.scanKeys(handle, sortedEntities, LARGEST_GAP, row -> visitor.visit(ProductRows.read(row)));
    }

    @Override
    public void scan(Handle handle, int catalog, int after, Visitor visitor) throws SQLException {
        rows.scan(
                handle,
                Entity.of(catalog, after + 1),
                Entity.lastOf(catalog),
                row -> visitor.visit(ProductRows.read(row)));
    }

    @Override
    public void scanCodes(Handle handle, int catalog, int after, SkuIndex.Visitor visitor) throws SQLException {
        scanColumns(
                handle,
                catalog,
                after,
                "sku",
                row -> visitor.visit(new SkuEntry(row.getText(2), Entity.number(row.getLong(1)))));
    }

    /** Takes a product's entity, its barcode and its hidden facts. */
    @FunctionalInterface
    public interface MatchingVisitor {
        void visit(long product, @Nullable String barcode, Map<FieldKey, Value> facts);
    }

    public void scanForMatching(Handle handle, int catalog, MatchingVisitor visitor) throws SQLException {
        MessageUnpacker in = ValueCodec.newUnpacker();
        scanColumns(handle, catalog, 0, "barcode, supply", row -> {
            byte[] supply = row.getBytes(3);
            visitor.visit(
                    row.getLong(1),
                    row.getString(2),
                    supply == null
                            ? Map.of()
                            : ValueCodec.unpack(in, supply, 0, supply.length, SupplyCodec::readFacts));
            return true;
        });
    }

    /** Only some columns, after the id, of the products whose number is greater than {@code after}. */
    public void scanColumns(Handle handle, int catalog, int after, String columns, KeyedTable.Visitor visitor)
            throws SQLException {
        only(columns).scan(handle, Entity.of(catalog, after + 1), Entity.lastOf(catalog), visitor);
    }

    /** As {@link #scanColumns}, for the products with these numbers. */
    void visitColumns(Handle handle, int catalog, RoaringBitmap numbers, String columns, KeyedTable.Visitor visitor)
            throws SQLException {
        only(columns).scanKeys(handle, CatalogTable.entities(catalog, numbers), LARGEST_GAP, visitor);
    }

    private KeyedTable only(String columns) {
        return new KeyedTable(table, List.of(("id, " + columns).split(", ", -1)));
    }

    @Override
    public void insert(Handle handle, List<StoredProduct> fresh) throws SQLException {
        rows.insert(handle, fresh, writer());
    }

    @Override
    public void update(Handle handle, List<StoredProduct> changed) throws SQLException {
        rows.update(handle, changed, writer());
    }

    private static BiConsumer<StoredProduct, KeyedRow> writer() {
        MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
        return (stored, row) -> ProductRows.write(stored, row, packer);
    }
}
