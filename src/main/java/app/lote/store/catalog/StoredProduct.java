package app.lote.store.catalog;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.StoredJson;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of the products' table. Whether the product is deleted stands with its catalog. */
@SuppressWarnings("EnumOrdinal") // the columns follow the fields, and a new field goes last
public record StoredProduct(
        long entity, Product product, boolean locked, PriceOrigin origin, Map<FieldKey, Value> terms) {
    /** The columns that an offer has on top. */
    static final List<String> TERM_COLUMNS = List.of("tax", "tied_to", "withdrawn");

    /** In the order in which {@link #read} and {@link #bind} take them. */
    static final List<String> COLUMNS = Stream.of(
                    Field.ALL.stream().map(field -> field.key()),
                    Stream.of("extra", "locked"),
                    Stream.of(PriceOrigin.COLUMNS.split(", ")),
                    Stream.of("checksum", "id"))
            .flatMap(names -> names)
            .toList();

    private static final int EXTRA = Field.ALL.size() + 1;
    private static final int CHECKSUM = EXTRA + 2 + PriceOrigin.COLUMN_COUNT;

    public StoredProduct(long entity, Product product, boolean locked, PriceOrigin origin) {
        this(entity, product, locked, origin, Map.of());
    }

    public ProductState state(boolean exists) {
        return new ProductState(product, exists, locked, terms);
    }

    /** The terms, if the table has them, follow the other columns. */
    static StoredProduct read(ResultSet row, boolean withTerms) throws SQLException {
        Product.Builder product = Product.builder("");
        for (Field field : Field.ALL) {
            int column = field.ordinal() + 1;
            product.set(field, field.isNumber() ? row.getBigDecimal(column) : row.getString(column));
        }
        String extra = row.getString(EXTRA);
        if (extra != null) {
            product.extra(StoredJson.readTexts(extra));
        }
        StoredProduct stored = new StoredProduct(
                row.getLong(CHECKSUM + 1),
                product.build(),
                row.getBoolean(EXTRA + 1),
                PriceOrigin.read(row, EXTRA + 2),
                withTerms ? readTerms(row, CHECKSUM + 1) : Map.of());
        DamagedDataException.unless(stored.checksum(extra) == row.getInt(CHECKSUM), "a product's checksum");
        return stored;
    }

    /** Sets the parameters that follow {@code before} others. */
    void bind(PreparedStatement statement, int before) throws SQLException {
        for (Field field : Field.ALL) {
            int column = before + field.ordinal() + 1;
            if (field.isNumber()) {
                statement.setBigDecimal(column, (BigDecimal) product.get(field));
            } else {
                statement.setString(column, (String) product.get(field));
            }
        }
        String extra = product.extra().isEmpty() ? null : StoredJson.writeTexts(product.extra());
        statement.setString(before + EXTRA, extra);
        statement.setBoolean(before + EXTRA + 1, locked);
        origin.bind(statement, before + EXTRA + 2);
        statement.setInt(before + CHECKSUM, checksum(extra));
        statement.setLong(before + CHECKSUM + 1, entity);
    }

    void bindTerms(PreparedStatement statement, int before) throws SQLException {
        statement.setBigDecimal(before + 1, numberOf(FieldKey.TAX));
        statement.setBigDecimal(before + 2, numberOf(FieldKey.TIE));
        statement.setBoolean(before + 3, terms.containsKey(FieldKey.WITHDRAWN));
    }

    private static Map<FieldKey, Value> readTerms(ResultSet row, int before) throws SQLException {
        Map<FieldKey, Value> terms = new HashMap<>(4);
        BigDecimal tax = row.getBigDecimal(before + 1);
        BigDecimal tie = row.getBigDecimal(before + 2);
        if (tax != null) {
            terms.put(FieldKey.TAX, new Value.Quantity(tax));
        }
        if (tie != null) {
            terms.put(FieldKey.TIE, new Value.Quantity(tie));
        }
        if (row.getBoolean(before + 3)) {
            terms.put(FieldKey.WITHDRAWN, Value.Flag.ON);
        }
        return terms;
    }

    private @Nullable BigDecimal numberOf(FieldKey term) {
        return terms.get(term) instanceof Value.Quantity value ? value.number() : null;
    }

    /** A field with no value adds nothing, so that a new field leaves the stored checksums right. */
    private int checksum(@Nullable String extra) {
        int sum = Checksums.add(Checksums.add(Long.hashCode(entity), extra), locked);
        for (Field field : Field.ALL) {
            Object value = product.get(field);
            if (value != null) {
                sum = Checksums.add(sum + field.ordinal(), value);
            }
        }
        if (!terms.isEmpty()) {
            sum = Checksums.add(Checksums.add(sum, numberOf(FieldKey.TAX)), numberOf(FieldKey.TIE));
            sum = Checksums.add(sum, terms.containsKey(FieldKey.WITHDRAWN));
        }
        return origin.addTo(sum);
    }
}
