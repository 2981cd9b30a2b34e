package app.lote.store.catalog;

import app.lote.model.catalog.Product;
import app.lote.store.db.StoredJson;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One catalog's products, or one dry run's. This is the hot path of an import, hence plain JDBC. */
final class ProductTable {
    private static final String VALUES = "name, price, currency, stock, category, barcode, brand, description, extra,"
            + " seen_by, priced_by, priced_at, looked_up";
    private static final int VALUE_COUNT = 13;
    private static final int COLUMN_COUNT = VALUE_COUNT + 3;
    /** H2 spends as much on a statement as on a short row. Only two lengths are used, so that both stay parsed. */
    private static final int ROWS_TOGETHER = 40;

    private final String table;
    private final int catalog;
    private final String insertOne;
    private final String insertMany;

    private ProductTable(String table, int catalog) {
        this.table = table;
        this.catalog = catalog;
        this.insertOne = "INSERT INTO " + table + " (" + VALUES + ", id, catalog, code) VALUES " + places(COLUMN_COUNT);
        this.insertMany = insertOne + ("," + places(COLUMN_COUNT)).repeat(ROWS_TOGETHER - 1);
    }

    static ProductTable ofCatalog(Handle handle, String name) {
        return new ProductTable("products", CatalogStore.idOf(handle, name));
    }

    static ProductTable ofDryRun(long importId) {
        return new ProductTable("trial_products", Math.toIntExact(importId));
    }

    static String code(int catalog, String sku) {
        return catalog + ":" + sku;
    }

    /** Sorts after every code of the catalog, and before those of any other. */
    static String lastCode(int catalog) {
        return catalog + ";";
    }

    static String skuOf(String code) {
        return code.substring(code.indexOf(':') + 1);
    }

    boolean isEmpty(Handle handle) {
        return handle.select(
                        "SELECT 1 FROM " + table + " WHERE code > ? AND code < ? LIMIT 1",
                        code(catalog, ""),
                        lastCode(catalog))
                .mapTo(int.class)
                .findOne()
                .isEmpty();
    }

    @Nullable
    StoredProduct find(Handle handle, String sku) throws SQLException {
        return one(handle, "SELECT * FROM " + table + " WHERE code = ?", code(catalog, sku));
    }

    static @Nullable StoredProduct byId(Handle handle, long id) throws SQLException {
        return one(handle, "SELECT * FROM products WHERE id = ?", id);
    }

    /** Those that still exist. */
    static List<Product> byIds(Handle handle, long[] ids) throws SQLException {
        List<Product> products = new ArrayList<>();
        for (long id : ids) {
            StoredProduct stored = byId(handle, id);
            if (stored != null) {
                products.add(stored.product());
            }
        }
        return products;
    }

    void insert(Handle handle, List<StoredProduct> products) throws SQLException {
        for (int done = 0; done < products.size(); ) {
            int rows = products.size() - done >= ROWS_TOGETHER ? ROWS_TOGETHER : 1;
            try (PreparedStatement insert =
                    handle.getConnection().prepareStatement(rows == 1 ? insertOne : insertMany)) {
                for (int at = 0; at < rows * COLUMN_COUNT; at += COLUMN_COUNT) {
                    StoredProduct stored = products.get(done++);
                    bind(insert, at, stored);

                    insert.setString(
                            at + COLUMN_COUNT, code(catalog, stored.product().sku()));
                }
                insert.executeUpdate();
            }
        }
    }

    void update(Handle handle, List<StoredProduct> products) throws SQLException {
        if (products.isEmpty()) {
            return;
        }
        String sql =
                "UPDATE " + table + " SET (" + VALUES + ") = " + places(VALUE_COUNT) + " WHERE id = ? AND catalog = ?";
        try (PreparedStatement update = handle.getConnection().prepareStatement(sql)) {
            for (StoredProduct stored : products) {
                bind(update, 0, stored);
                update.executeUpdate();
            }
        }
    }

    void delete(Handle handle, long id) throws SQLException {
        try (PreparedStatement statement =
                handle.getConnection().prepareStatement("DELETE FROM " + table + " WHERE id = ?")) {
            statement.setLong(1, id);
            statement.executeUpdate();
        }
    }

    private static @Nullable StoredProduct one(Handle handle, String sql, Object key) throws SQLException {
        try (PreparedStatement query = handle.getConnection().prepareStatement(sql)) {
            query.setObject(1, key);
            ResultSet row = query.executeQuery();
            return row.next() ? StoredProduct.read(row) : null;
        }
    }

    private static String places(int count) {
        return "(?" + ",?".repeat(count - 1) + ")";
    }

    /** The values, the id and the catalog, after {@code at} other parameters. */
    private void bind(PreparedStatement statement, int at, StoredProduct stored) throws SQLException {
        Product product = stored.product();
        statement.setString(at + 1, product.name());
        statement.setBigDecimal(at + 2, product.price());
        statement.setString(at + 3, product.currency());
        statement.setBigDecimal(at + 4, product.stock());
        statement.setString(at + 5, product.category());
        statement.setString(at + 6, product.barcode());
        statement.setString(at + 7, product.brand());
        statement.setString(at + 8, product.description());
        statement.setString(at + 9, product.extra().isEmpty() ? null : StoredJson.write(product.extra()));
        statement.setLong(at + 10, stored.seenBy());
        statement.setLong(at + 11, stored.origin().key());
        statement.setLong(at + 12, stored.origin().millis());
        statement.setBoolean(at + 13, stored.origin().lookedUp());
        statement.setLong(at + 14, stored.id());
        statement.setInt(at + 15, catalog);
    }
}
