package app.lote.store;

import app.lote.model.Product;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One catalog's products, or one dry run's. This is the hot path of an import, hence plain JDBC. */
final class ProductTable {
    private static final String VALUES = "name, price, currency, stock, category, barcode, brand, description, extra,"
            + " seen_by, priced_by, priced_at, looked_up";
    private static final String PLACES = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

    private final String table;
    private final int catalog;

    private ProductTable(String table, int catalog) {
        this.table = table;
        this.catalog = catalog;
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

    void insert(Handle handle, Collection<StoredProduct> products) throws SQLException {
        store(
                handle,
                "INSERT INTO " + table + " (" + VALUES + ", id, catalog, code) VALUES (" + PLACES + ", ?, ?, ?)",
                products,
                true);
    }

    void update(Handle handle, Collection<StoredProduct> products) throws SQLException {
        store(handle, "UPDATE " + table + " SET (" + VALUES + ") = (" + PLACES + ") WHERE id = ?", products, false);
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

    private void store(Handle handle, String sql, Collection<StoredProduct> products, boolean named)
            throws SQLException {
        if (products.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = handle.getConnection().prepareStatement(sql)) {
            for (StoredProduct stored : products) {
                bind(statement, stored);
                if (named) {
                    statement.setInt(15, catalog);
                    statement.setString(16, code(catalog, stored.product().sku()));
                }
                statement.executeUpdate();
            }
        }
    }

    private static void bind(PreparedStatement statement, StoredProduct stored) throws SQLException {
        Product product = stored.product();
        statement.setString(1, product.name());
        statement.setBigDecimal(2, product.price());
        statement.setString(3, product.currency());
        statement.setBigDecimal(4, product.stock());
        statement.setString(5, product.category());
        statement.setString(6, product.barcode());
        statement.setString(7, product.brand());
        statement.setString(8, product.description());
        statement.setString(9, product.extra().isEmpty() ? null : JournalJson.writeExtra(product.extra()));
        statement.setLong(10, stored.seenBy());
        statement.setLong(11, stored.origin().key());
        statement.setLong(12, stored.origin().millis());
        statement.setBoolean(13, stored.origin().lookedUp());
        statement.setLong(14, stored.id());
    }
}
