package app.lote.model.catalog;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A product, or as much as one row says about it: a value for each {@link Field}, where null is "not given", and its
 * extra columns. Numbers lose their trailing zeros, so equal values make equal products.
 */
@SuppressWarnings("EnumOrdinal") // the array never leaves this class
public final class Product {
    private static final int CHARACTERS_FOR_AN_ENTRY = 50;

    private final @Nullable Object[] values;
    private final Map<String, String> extra;

    private Product(@Nullable Object[] values, Map<String, String> extra) {
        this.values = values;
        this.extra = extra;
    }

    public static Builder builder(String sku) {
        return new Builder(new Object[Field.ALL.size()], Map.of()).set(Field.SKU, sku);
    }

    public Builder toBuilder() {
        return new Builder(values.clone(), extra);
    }

    /** A {@link BigDecimal} if the field {@link Field#isNumber is a number}, otherwise a {@link String}. */
    public @Nullable Object get(Field field) {
        return values[field.ordinal()];
    }

    public String sku() {
        return (String) requireNonNull(get(Field.SKU));
    }

    public @Nullable String name() {
        return (String) get(Field.NAME);
    }

    public @Nullable BigDecimal price() {
        return (BigDecimal) get(Field.PRICE);
    }

    public @Nullable String currency() {
        return (String) get(Field.CURRENCY);
    }

    public @Nullable BigDecimal stock() {
        return (BigDecimal) get(Field.STOCK);
    }

    public @Nullable String category() {
        return (String) get(Field.CATEGORY);
    }

    public @Nullable String barcode() {
        return (String) get(Field.BARCODE);
    }

    public @Nullable String brand() {
        return (String) get(Field.BRAND);
    }

    /** The columns that feed no field, by header. */
    public Map<String, String> extra() {
        return extra;
    }

    public Product withPrice(@Nullable BigDecimal price, @Nullable String currency) {
        return toBuilder().set(Field.PRICE, price).set(Field.CURRENCY, currency).build();
    }

    /** Roughly how much text it holds. Whatever gathers many products bounds this too, not only their number. */
    public int characters() {
        int sum = 0;
        for (Object value : values) {
            sum += value instanceof String text ? text.length() : 0;
        }
        for (String value : extra.values()) {
            sum += value.length() + CHARACTERS_FOR_AN_ENTRY;
        }
        return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Product product && Arrays.equals(values, product.values) && extra.equals(product.extra);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(values) + extra;
    }

    /** Makes one product. It hands its values over without a copy, so it must not be used after {@link #build}. */
    public static final class Builder {
        private final @Nullable Object[] values;
        private Map<String, String> extra;

        private Builder(@Nullable Object[] values, Map<String, String> extra) {
            this.values = values;
            this.extra = extra;
        }

        public Builder set(Field field, @Nullable Object value) {
            values[field.ordinal()] =
                    value != null && field.isNumber() ? ((BigDecimal) value).stripTrailingZeros() : (String) value;
            return this;
        }

        public Builder extra(Map<String, String> columns) {
            extra = columns.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(columns));
            return this;
        }

        public Product build() {
            return new Product(values, extra);
        }
    }
}
