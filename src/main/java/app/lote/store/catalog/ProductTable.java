package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The table of products, that of offers, or the one in which a dry run keeps both as it would have saved them. */
public final class ProductTable {

    private static final String TRIAL_PREFIX = "TRIAL_";

    /** Rows this close together are read in one range: passing over a row costs less than a query. */
    private static final int LARGEST_GAP = 4;

    public static final ProductTable CATALOGS = new ProductTable("products", false);
    public static final ProductTable OFFERS = new ProductTable("offers", true);

    private final String table;
    private final boolean withTerms;
    private final KeyedTable rows;

    private ProductTable(String table, boolean withTerms) {
        this.table = table;
        this.withTerms = withTerms;
        this.rows = new KeyedTable(table, StoredProduct.columns(withTerms));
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

    /** Makes the table if need be, which commits whatever the connection has done so far. */
    public static ProductTable ofDryRun(Handle handle, long job) {
        handle.execute("CREATE TABLE IF NOT EXISTS " + TRIAL_PREFIX + job + " (id BIGINT PRIMARY KEY, "
                + handle.select("""
                        SELECT LISTAGG(column_name || ' ' || data_type, ', ') FROM information_schema.columns
                        WHERE table_name = 'OFFERS' AND column_name <> 'ID'""").mapTo(String.class).one()
                + ")");
        return new ProductTable(TRIAL_PREFIX + job, true);
    }

    /** The dry runs that have a table. */
    public static List<Long> dryRuns(Handle handle) {
        return handle.select(
                        "SELECT table_name FROM information_schema.tables WHERE table_name LIKE ?", TRIAL_PREFIX + "%")
                .map((row, context) -> Long.parseLong(row.getString(1).substring(TRIAL_PREFIX.length())))
                .list();
    }

    public static int dropDryRun(Handle handle, long job) {
        return handle.execute("DROP TABLE " + TRIAL_PREFIX + job);
    }

    /** The highest number in that catalog, or 0. */
    public int lastNumber(Handle handle, int catalog) throws SQLException {
        return Entity.number(Sql.lastId(handle, table, Entity.of(catalog, 0), Entity.lastOf(catalog)));
    }

    public @Nullable StoredProduct find(Handle handle, long entity) throws SQLException {
        List<StoredProduct> found = new ArrayList<>(1);
        rows.scan(handle, entity, entity, row -> found.add(StoredProduct.read(row, withTerms)));
        return found.isEmpty() ? null : found.get(0);
    }

    /** Visits those of the entities that the table has, and perhaps a few between them. */
    public void visit(Handle handle, long[] sortedEntities, Visitor visitor) throws SQLException {
        KeyedTable.Visitor reader = row -> visitor.visit(StoredProduct.read(row, withTerms));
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
                handle,
                Entity.of(catalog, after + 1),
                Entity.lastOf(catalog),
                row -> visitor.visit(StoredProduct.read(row, withTerms)));
    }

    /** Only some columns, after the id, of the products whose number is greater than {@code after}. */
    public void scanColumns(Handle handle, int catalog, int after, String columns, KeyedTable.Visitor visitor)
            throws SQLException {
        new KeyedTable(table, List.of(("id, " + columns).split(", ", -1)))
                .scan(handle, Entity.of(catalog, after + 1), Entity.lastOf(catalog), visitor);
    }

    public void insert(Handle handle, List<StoredProduct> products) throws SQLException {
        rows.insert(handle, products, (stored, row) -> stored.write(row, withTerms));
    }

    public void update(Handle handle, List<StoredProduct> products) throws SQLException {
        rows.update(handle, products, (stored, row) -> stored.write(row, withTerms));
    }
}
