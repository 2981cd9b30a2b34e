package app.lote.store.migration;

import app.lote.store.db.DamagedDataException;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of format 2's products, of its offers, or of a dry run's table, which holds both.
 *
 * @param values of the {@link #FIELDS}, in that order
 * @param extra a JSON object
 */
record Format2Product(
        long entity,
        List<@Nullable Object> values,
        @Nullable String extra,
        boolean locked,
        Format2Origin origin,
        Terms terms) {
    static final List<String> FIELDS =
            List.of("sku", "name", "price", "currency", "stock", "category", "barcode", "brand", "description");

    /** What only an offer has. */
    record Terms(@Nullable BigDecimal tax, @Nullable Integer tiedTo, boolean withdrawn) {
        static final Terms NONE = new Terms(null, null, false);
    }

    /** Verifies the row, so that damage does not get a new checksum and pass for sound. */
    static Format2Product read(ResultSet row, boolean withTerms) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>(FIELDS.size());
        for (String field : FIELDS) {
            values.add(row.getObject(field));
        }
        Terms terms = withTerms
                ? new Terms(
                        row.getBigDecimal("tax"), row.getObject("tied_to", Integer.class), row.getBoolean("withdrawn"))
                : Terms.NONE;
        Format2Product product = new Format2Product(
                row.getLong("id"),
                values,
                row.getString("extra"),
                row.getBoolean("locked"),
                Format2Origin.read(row),
                terms);
        DamagedDataException.unless(product.checksum() == row.getInt("checksum"), "a product's checksum");
        return product;
    }

    /** In the table's order. */
    List<@Nullable Object> columns(boolean withTerms) {
        List<@Nullable Object> columns = new ArrayList<>(List.of(entity));
        columns.addAll(values);
        columns.addAll(Arrays.asList(extra, locked));
        columns.addAll(origin.columns());
        columns.add(checksum());
        if (withTerms) {
            columns.addAll(Arrays.asList(terms.tax, terms.tiedTo, terms.withdrawn));
        }
        return columns;
    }

    private int checksum() {
        int sum = Format2Values.add(Format2Values.add(Long.hashCode(entity), extra), locked);
        for (int field = 0; field < values.size(); field++) {
            if (values.get(field) != null) {
                sum = Format2Values.add(sum + field, values.get(field));
            }
        }
        if (!terms.equals(Terms.NONE)) {
            BigDecimal tie = terms.tiedTo == null ? null : BigDecimal.valueOf(terms.tiedTo);
            sum = Format2Values.add(Format2Values.add(Format2Values.add(sum, terms.tax), tie), terms.withdrawn);
        }
        return origin.addTo(sum);
    }
}
