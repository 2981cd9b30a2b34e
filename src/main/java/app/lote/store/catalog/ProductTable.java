package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;

/** The table of products, that of offers, or one in which a dry run keeps either as it would have saved them. */
public final class ProductTable {
    private static final String DRY_RUN_PREFIX = "DRY_RUN_";
    /** Rows this close together are read in one range: passing over a row costs less than a query. */
    private static final int LARGEST_GAP = 8;

    public static final ProductTable CATALOGS = new ProductTable("products", new ProductRows());
    public static final ProductTable OFFERS = new ProductTable("offers", new OfferRows());

    private final String table;
    private final RowFormat format;
    private final KeyedTable rows;

    private ProductTable(String table, RowFormat format) {
        this.table = table;
        this.format = format;
        this.rows = new KeyedTable(table, format.columns());
    }

    /** Takes one product, and says whether it wants more. */
    @FunctionalInterface
    public interface Visitor {
        boolean visit(StoredProduct stored) throws SQLException;
    }

    /** The one that holds that catalog. */
    public static ProductTable of(int catalog) {
        return catalog >= Entity.FIRST_OFFERS_CATALOG ? OFFERS : CATALOGS;
    }

    String name() {
        return table;
    }

    /** The table that lies over this one in that dry run. */
    public ProductTable inDryRun(long job) {
        return new ProductTable(DRY_RUN_PREFIX + job + "_" + table, format);
    }

    /** Makes a dry run's tables if need be, which commits whatever the connection has done so far. */
    public static boolean createDryRun(Handle handle, long job) {
        for (ProductTable real : List.of(CATALOGS, OFFERS)) {
            String columns = handle.select("""
                    SELECT LISTAGG(column_name || ' ' || data_type, ', ') FROM information_schema.columns
                    WHERE table_name = UPPER(?) AND column_name <> 'ID'""", real.table).mapTo(String.class).one();
            handle.execute("CREATE TABLE IF NOT EXISTS " + real.inDryRun(job).table + " (id BIGINT PRIMARY KEY, "
                    + columns + ")");
        }
        return true;
    }

    /** The dry runs that have a table. */
    public static Set<Long> dryRuns(Handle handle) {
        return handle.select(
                        "SELECT table_name FROM information_schema.tables WHERE table_name LIKE ?",
                        DRY_RUN_PREFIX + "%")
                .map((row, context) -> Long.parseLong(row.getString(1).replaceAll("\\D", "")))
                .set();
    }

    public static int dropDryRun(Handle handle, long job) {
        return handle.execute(
                "DROP TABLE IF EXISTS " + CATALOGS.inDryRun(job).table + ", " + OFFERS.inDryRun(job).table);
    }

    /** The highest number in that catalog, or 0. */
    public int lastNumber(Handle handle, int catalog) throws SQLException {
        return Entity.number(Sql.lastId(handle, table, Entity.of(catalog, 0), Entity.lastOf(catalog)));
    }

    public @Nullable StoredProduct find(Handle handle, long entity) throws SQLException {
        List<StoredProduct> found = new ArrayList<>(1);
        rows.scan(handle, entity, entity, row -> found.add(format.read(row)));
        return found.isEmpty() ? null : found.get(0);
    }

    /** Visits those of the entities that the table has. */
    public void visit(Handle handle, long[] sortedEntities, Visitor visitor) throws SQLException {
        KeyedTable.Visitor reader =
                row -> Arrays.binarySearch(sortedEntities, row.getLong(1)) < 0 || visitor.visit(format.read(row));
        boolean wanted = true;
        for (int from = 0, to = 0; from < sortedEntities.length && wanted; from = ++to) {
            while (to + 1 < sortedEntities.length && sortedEntities[to + 1] - sortedEntities[to] <= LARGEST_GAP) {
                to++;
            }
            wanted = rows.scan(handle, sortedEntities[from], sortedEntities[to], reader);
        }
    }

    /** The products whose number is greater than {@code after}, in that order, deleted ones included. */
    public void scan(Handle handle, int catalog, int after, Visitor visitor) throws SQLException {
        rows.scan(
                handle, Entity.of(catalog, after + 1), Entity.lastOf(catalog), row -> visitor.visit(format.read(row)));
    }

    /** Only some columns, after the id, of the products whose number is greater than {@code after}. */
    public void scanColumns(Handle handle, int catalog, int after, String columns, KeyedTable.Visitor visitor)
            throws SQLException {
        new KeyedTable(table, List.of(("id, " + columns).split(", ", -1)))
                .scan(handle, Entity.of(catalog, after + 1), Entity.lastOf(catalog), visitor);
    }

    public void insert(Handle handle, List<StoredProduct> products) throws SQLException {
        rows.insert(handle, products, writer());
    }

    public void update(Handle handle, List<StoredProduct> products) throws SQLException {
        rows.update(handle, products, writer());
    }

    private BiConsumer<StoredProduct, KeyedRow> writer() {
        MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
        return (stored, row) -> format.write(stored, row, packer);
    }
}
