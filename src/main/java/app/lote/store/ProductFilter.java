package app.lote.store;

import app.lote.model.Field;
import app.lote.model.Product;
import app.lote.model.ProductQuery;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * A product query as SQL. Only the SKU has an index, since every index slows every import; whatever must look at all
 * products reads them in stored order, which is many times faster than going through that index.
 */
final class ProductFilter {
    /** How far a search looks along the SKU index, in the hope of filling its page, before it scans instead. */
    private static final int HOPEFUL_ROWS = 5_000;

    private static final String BETWEEN = " AND code > ? AND code < ?";

    private final String first;
    private final String last;
    private final ProductQuery query;
    private final List<Object> arguments = new ArrayList<>();
    private final StringBuilder condition = new StringBuilder("catalog = ?");

    /** Takes one row of a result. */
    interface RowConsumer {
        void accept(ResultSet row) throws SQLException;
    }

    ProductFilter(int catalog, ProductQuery query) {
        this.first = ProductTable.code(catalog, "");
        this.last = ProductTable.lastCode(catalog);
        this.query = query;
        arguments.add(catalog);
        if (query.category() != null) {
            condition.append(" AND category = ?");
            arguments.add(query.category());
        }
        if (!query.search().isBlank()) {
            condition.append(" AND REGEXP_LIKE(CONCAT_WS(' ', SUBSTRING(code, ?), name, barcode), ?)");
            arguments.add(first.length() + 1);
            arguments.add(SearchPattern.of(query.search()));
        }
    }

    static void scan(Handle handle, String columns, int catalog, String condition, RowConsumer consumer)
            throws SQLException {
        String sql = "SELECT " + columns + ", id FROM products USE INDEX () WHERE catalog = ? AND " + condition;
        try (PreparedStatement lazy = handle.getConnection().prepareStatement("SET LAZY_QUERY_EXECUTION TRUE");
                PreparedStatement query = handle.getConnection().prepareStatement(sql)) {
            lazy.execute();
            query.setInt(1, catalog);
            ResultSet row = query.executeQuery();
            while (row.next()) {
                consumer.accept(row);
            }
        }
    }

    int count(Handle handle) {
        return handle.select("SELECT COUNT(*) FROM products USE INDEX () WHERE " + condition, arguments.toArray())
                .mapTo(int.class)
                .one();
    }

    List<Product> page(Handle handle, int offset, int limit) throws SQLException {
        List<Product> page = new ArrayList<>();
        for (long id : pageIds(handle, offset, limit)) {
            StoredProduct stored = ProductTable.byId(handle, id);
            if (stored != null) {
                page.add(stored.product());
            }
        }
        return page;
    }

    List<StoredProduct> after(Handle handle, String sku, int limit) {
        return handle.select(
                        "SELECT * FROM products WHERE " + condition + BETWEEN + " ORDER BY code LIMIT ?",
                        with(first + sku, last, limit))
                .map((row, context) -> StoredProduct.read(row))
                .list();
    }

    private List<Long> pageIds(Handle handle, int offset, int limit) {
        String direction = query.descending() ? " DESC" : "";
        if (query.sort() == Field.SKU) {
            String byCode = BETWEEN + " ORDER BY code" + direction + " LIMIT ? OFFSET ?";
            String codes = "products WHERE TRUE" + byCode;
            if (!isFiltered()) {
                return ids(handle, codes, first, last, limit, offset);
            }
            Optional<String> horizon = handle.select("SELECT code FROM " + codes, first, last, 1, HOPEFUL_ROWS)
                    .mapTo(String.class)
                    .findOne();
            String from = query.descending() ? horizon.orElse(first) : first;
            String to = query.descending() ? last : horizon.orElse(last);
            List<Long> ids = ids(handle, "products WHERE " + condition + byCode, with(from, to, limit, offset));
            if (ids.size() == limit || horizon.isEmpty()) {
                return ids;
            }
        }
        return ids(
                handle,
                "products USE INDEX () WHERE " + condition + " ORDER BY " + sortKey() + direction
                        + " NULLS LAST, code LIMIT ? OFFSET ?",
                with(limit, offset));
    }

    private String sortKey() {
        return switch (query.sort()) {
            case SKU -> "code";
            case PRICE, STOCK -> query.sort().key();
            default -> "LOWER(" + query.sort().key() + ")";
        };
    }

    private boolean isFiltered() {
        return arguments.size() > 1;
    }

    private Object[] with(Object... more) {
        return Stream.concat(arguments.stream(), Stream.of(more)).toArray();
    }

    private static List<Long> ids(Handle handle, String from, Object... arguments) {
        return handle.select("SELECT id FROM " + from, arguments)
                .mapTo(long.class)
                .list();
    }
}
