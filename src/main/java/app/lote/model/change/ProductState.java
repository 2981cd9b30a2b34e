package app.lote.model.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that jobs can change about one SKU of a catalog.
 *
 * @param exists false for a SKU that the catalog does not have, or no longer has
 * @param locked whether only an edit by hand may change the price
 * @param terms an offer's tax, tie and withdrawal; empty for a product
 */
public record ProductState(Product product, boolean exists, boolean locked, Map<FieldKey, Value> terms) {
    public ProductState(Product product, boolean exists, boolean locked) {
        this(product, exists, locked, Map.of());
    }

    public static ProductState absent(String sku) {
        return new ProductState(Product.builder(sku).build(), false, false);
    }

    public @Nullable Value get(FieldKey key) {
        Field field = key.field();
        if (field != null) {
            return valueOf(product, field);
        }
        String header = key.header();
        if (header != null) {
            String text = product.extra().get(header);
            return text == null ? null : new Value.Text(text);
        }
        if (key.equals(FieldKey.EXISTS) || key.equals(FieldKey.LOCKED)) {
            return (key.equals(FieldKey.EXISTS) ? exists : locked) ? Value.Flag.ON : null;
        }
        return terms.get(key);
    }

    public Value.@Nullable Price price() {
        return (Value.Price) get(FieldKey.PRICE);
    }

    /** What a product holds, in the order of its fields and then of its extra columns. */
    public static Map<FieldKey, @Nullable Value> valuesOf(Product product) {
        Map<FieldKey, @Nullable Value> values = new LinkedHashMap<>();
        for (FieldKey key : FieldKey.VALUES) {
            Value value = valueOf(product, requireNonNull(key.field()));
            if (value != null) {
                values.put(key, value);
            }
        }
        for (Map.Entry<String, String> column : product.extra().entrySet()) {
            values.put(FieldKey.extra(column.getKey()), new Value.Text(column.getValue()));
        }
        return values;
    }

    public ProductState with(List<FieldChange> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        Product.Builder next = product.toBuilder();
        Map<String, String> extra = null;
        boolean nowExists = exists;
        boolean nowLocked = locked;
        Map<FieldKey, Value> nowTerms = terms;
        for (FieldChange change : changes) {
            Field field = change.field().field();
            String header = field == null ? change.field().header() : null;
            if (field != null) {
                set(next, field, change.after());
            } else if (header != null) {
                extra = extra == null ? new LinkedHashMap<>(product.extra()) : extra;
                extra.compute(header, (name, old) -> change.after() instanceof Value.Text text ? text.text() : null);
            } else if (change.field().equals(FieldKey.EXISTS)) {
                nowExists = change.after() != null;
            } else if (change.field().equals(FieldKey.LOCKED)) {
                nowLocked = change.after() != null;
            } else {
                nowTerms = new HashMap<>(nowTerms);
                nowTerms.compute(change.field(), (key, old) -> change.after());
            }
        }
        return new ProductState((extra == null ? next : next.extra(extra)).build(), nowExists, nowLocked, nowTerms);
    }

    private static @Nullable Value valueOf(Product product, Field field) {
        Object value = product.get(field);
        if (value instanceof BigDecimal number) {
            return field == Field.PRICE ? new Value.Price(number, product.currency()) : new Value.Quantity(number);
        }
        return value == null ? null : new Value.Text((String) value);
    }

    private static void set(Product.Builder product, Field field, @Nullable Value value) {
        if (value instanceof Value.Price price) {
            product.set(Field.PRICE, price.amount()).set(Field.CURRENCY, price.currency());
        } else if (value instanceof Value.Quantity quantity) {
            product.set(field, quantity.number());
        } else if (value instanceof Value.Text text) {
            product.set(field, text.text());
        } else if (field == Field.PRICE) {
            product.set(Field.PRICE, null).set(Field.CURRENCY, null);
        } else {
            product.set(field, null);
        }
    }
}
