package app.lote.store.catalog;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.StoredJson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of the products' table. Whether the product is deleted stands with its catalog. */
@SuppressWarnings("EnumOrdinal") // the columns follow the fields, and a new field goes last
public record StoredProduct(
        long entity, Product product, boolean locked, PriceOrigin origin, Map<FieldKey, Value> terms) {
    private static final Field[] FIELDS = Field.values();
    private static final int FIRST_FIELD = 2;
    private static final int EXTRA = FIRST_FIELD + FIELDS.length;
    private static final int CHECKSUM = EXTRA + 2 + PriceOrigin.COLUMNS.size();

    public StoredProduct(long entity, Product product, boolean locked, PriceOrigin origin) {
        this(entity, product, locked, origin, Map.of());
    }

    public ProductState state(boolean exists) {
        return new ProductState(product, exists, locked, terms);
    }

    /** In the order in which {@link #read} and {@link #write} take them. Only an offer has the terms. */
    static List<String> columns(boolean withTerms) {
        List<String> columns = new ArrayList<>(List.of("id"));
        Field.ALL.forEach(field -> columns.add(field.key()));
        columns.addAll(List.of("extra", "locked"));
        columns.addAll(PriceOrigin.COLUMNS);
        columns.add("checksum");
        columns.addAll(withTerms ? List.of("tax", "tied_to", "withdrawn") : List.of());
        return columns;
    }

    static StoredProduct read(KeyedRow row, boolean withTerms) {
        Product.Builder product = Product.builder("");
        for (Field field : FIELDS) {
            int column = FIRST_FIELD + field.ordinal();
            product.set(field, field.isNumber() ? row.getBigDecimal(column) : row.getString(column));
        }
        String extra = row.getString(EXTRA);
        if (extra != null) {
            product.extra(StoredJson.readTexts(extra));
        }
        StoredProduct stored = new StoredProduct(
                row.getLong(1),
                product.build(),
                row.getBoolean(EXTRA + 1),
                PriceOrigin.read(row, EXTRA + 2),
                withTerms ? readTerms(row, CHECKSUM) : Map.of());
        DamagedDataException.unless(stored.checksum(extra) == row.getInt(CHECKSUM), "a product's checksum");
        return stored;
    }

    void write(KeyedRow row, boolean withTerms) {
        row.setLong(1, entity);
        for (Field field : FIELDS) {
            int column = FIRST_FIELD + field.ordinal();
            if (field.isNumber()) {
                row.setBigDecimal(column, (BigDecimal) product.get(field));
            } else {
                row.setString(column, (String) product.get(field));
            }
        }
        String extra = product.extra().isEmpty() ? null : StoredJson.writeTexts(product.extra());
        row.setString(EXTRA, extra);
        row.setBoolean(EXTRA + 1, locked);
        origin.write(row, EXTRA + 2);
        row.setInt(CHECKSUM, checksum(extra));
        if (withTerms) {
            BigDecimal tie = numberOf(FieldKey.TIE);
            row.setBigDecimal(CHECKSUM + 1, numberOf(FieldKey.TAX));
            row.setInt(CHECKSUM + 2, tie == null ? null : tie.intValueExact());
            row.setBoolean(CHECKSUM + 3, terms.containsKey(FieldKey.WITHDRAWN));
        }
    }

    private static Map<FieldKey, Value> readTerms(KeyedRow row, int before) {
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
        for (Field field : FIELDS) {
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
