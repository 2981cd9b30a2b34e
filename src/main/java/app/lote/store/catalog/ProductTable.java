package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.Sql;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The table of products, that of offers, or the one in which a dry run keeps both as it would have saved them. */
public final class ProductTable {

    private static final String TRIAL_PREFIX = "TRIAL_";

    /** H2 spends as much on a statement as on a short row. Only two lengths are used, so that both stay parsed. */
    private static final int ROWS_TOGETHER = 40;

    /** Rows this close together are read in one range: passing over a row costs less than a query. */
    private static final int LARGEST_GAP = 4;

    public static final ProductTable CATALOGS = new ProductTable("products", false);
    public static final ProductTable OFFERS = new ProductTable("offers", true);

    private final String table;
    private final boolean withTerms;
    private final int width;
    private final String select;
    private final String insertOne;
    private final String insertMany;
    private final String update;

    private ProductTable(String table, boolean withTerms) {
        this.table = table;
        this.withTerms = withTerms;
        List<String> terms = withTerms ? StoredProduct.TERM_COLUMNS : List.of();
        List<String> read =
                Stream.concat(StoredProduct.COLUMNS.stream(), terms.stream()).toList();
        // The id is written last, where an update needs it.
        List<String> written =
                Stream.concat(terms.stream(), StoredProduct.COLUMNS.stream()).toList();
        width = written.size();
        select = "SELECT " + String.join(", ", read) + " FROM " + table + " WHERE id BETWEEN ? AND ?";
        insertOne = "INSERT INTO " + table + " (" + String.join(", ", written) + ") VALUES " + places(width);
        insertMany = insertOne + ("," + places(width)).repeat(ROWS_TOGETHER - 1);
        update = "UPDATE " + table + " SET (" + String.join(", ", written.subList(0, width - 1)) + ") = "
                + places(width - 1) + " WHERE id = ?";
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
        Sql.forEach(handle, select, row -> found.add(StoredProduct.read(row, withTerms)), entity, entity);
        return found.isEmpty() ? null : found.get(0);
    }

    /** Visits those of the entities that the table has, and perhaps a few between them. */
    public void visit(Handle handle, long[] sortedEntities, Visitor visitor) throws SQLException {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Sql.RowVisitor rows = row -> {
            wanted.set(visitor.visit(StoredProduct.read(row, withTerms)));
            return wanted.get();
        };
        for (int from = 0, to = 0; from < sortedEntities.length && wanted.get(); from = ++to) {
            while (to + 1 < sortedEntities.length && sortedEntities[to + 1] - sortedEntities[to] <= LARGEST_GAP) {
                to++;
            }
            Sql.scan(handle, select, rows, sortedEntities[from], sortedEntities[to]);
        }
    }

    /** The products whose number is greater than {@code after}, in that order, deleted ones included. */
    public void scan(Handle handle, int catalog, int after, Visitor visitor) throws SQLException {
        Sql.scan(
                handle,
                select,
                row -> visitor.visit(StoredProduct.read(row, withTerms)),
                Entity.of(catalog, after + 1),
                Entity.lastOf(catalog));
    }

    /** Only some columns, after the id, of the products whose number is greater than {@code after}. */
    public void scanColumns(Handle handle, int catalog, int after, String columns, Sql.RowVisitor visitor)
            throws SQLException {
        Sql.scan(
                handle,
                "SELECT id, " + columns + " FROM " + table + " WHERE id > ? AND id <= ?",
                visitor,
                Entity.of(catalog, after),
                Entity.lastOf(catalog));
    }

    public void insert(Handle handle, List<StoredProduct> products) throws SQLException {
        for (int done = 0; done < products.size(); ) {
            int rows = products.size() - done >= ROWS_TOGETHER ? ROWS_TOGETHER : 1;
            try (PreparedStatement insert =
                    handle.getConnection().prepareStatement(rows == 1 ? insertOne : insertMany)) {
                for (int before = 0; before < rows * width; before += width) {
                    bind(products.get(done++), insert, before);
                }
                insert.executeUpdate();
            }
        }
    }

    public void update(Handle handle, List<StoredProduct> products) throws SQLException {
        if (products.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = handle.getConnection().prepareStatement(update)) {
            for (StoredProduct stored : products) {
                bind(stored, statement, 0);
                statement.executeUpdate();
            }
        }
    }

    private void bind(StoredProduct stored, PreparedStatement statement, int before) throws SQLException {
        if (withTerms) {
            stored.bindTerms(statement, before);
        }
        stored.bind(statement, before + width - StoredProduct.COLUMNS.size());
    }

    private static String places(int count) {
        return "(?" + ",?".repeat(count - 1) + ")";
    }
}
