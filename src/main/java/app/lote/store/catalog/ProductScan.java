package app.lote.store.catalog;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;

/** Reads one catalog's products row by row, with no result set held in memory. */
final class ProductScan {
    private final Handle handle;
    private final int catalog;

    /** Takes one row of a result, and says whether it wants more. */
    interface Visitor {
        boolean visit(ResultSet row) throws SQLException;
    }

    ProductScan(Handle handle, String catalog) {
        this.handle = handle;
        this.catalog = CatalogStore.idOf(handle, catalog);
    }

    /** For a whole catalog this is ten times as fast as going through the index. */
    void inStoredOrder(String columns, Visitor visitor) throws SQLException {
        visit("SELECT " + columns + " FROM products USE INDEX () WHERE catalog = ?", visitor, catalog);
    }

    /** The SKUs after {@code after}, or all for empty text. */
    void inSkuOrder(String columns, String after, boolean descending, int offset, int limit, Visitor visitor)
            throws SQLException {
        visit(
                "SELECT " + columns + " FROM products WHERE code > ? AND code < ? ORDER BY code"
                        + (descending ? " DESC" : "") + " LIMIT ? OFFSET ?",
                visitor,
                ProductTable.code(catalog, after),
                ProductTable.lastCode(catalog),
                limit,
                offset);
    }

    private void visit(String sql, Visitor visitor, Object... arguments) throws SQLException {
        try (PreparedStatement lazy = handle.getConnection().prepareStatement("SET LAZY_QUERY_EXECUTION TRUE");
                PreparedStatement query = handle.getConnection().prepareStatement(sql)) {
            lazy.execute();
            for (int i = 0; i < arguments.length; i++) {
                query.setObject(i + 1, arguments[i]);
            }
            ResultSet row = query.executeQuery();
            boolean wanted = true;
            while (wanted && row.next()) {
                wanted = visitor.visit(row);
            }
        }
    }
}
