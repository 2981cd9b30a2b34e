package app.lote.model.change;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored about one code of a catalog: a product, or a supplier's offer.
 *
 * @param product with the price and the stock that it shows
 * @param exists false for a SKU that the catalog does not have, or no longer has
 * @param locked whether only an edit by hand may change the price
 * @param facts those that are no {@link FieldKey#isVisible visible} field, such as an offer's terms
 * @param supply null for an offer, and for a product that simply shows what a person has stated
 */
public record ProductState(
        Product product,
        boolean exists,
        boolean locked,
        Map<FieldKey, Value> facts,
        @Nullable Supply supply) {
    public ProductState(Product product, boolean exists, boolean locked) {
        this(product, exists, locked, Map.of(), null);
    }

    public static ProductState absent(String sku) {
        return new ProductState(Product.builder(sku).build(), false, false);
    }

    /** For a price or a stock, the one that it shows. */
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
        return facts.get(key);
    }

    /** The fact itself, which the journal records and an undo takes back. */
    public @Nullable Value stated(FieldKey key) {
        if (supply == null || !key.isDerivable()) {
            return get(key);
        }
        return key.equals(FieldKey.PRICE) ? supply.statedPrice() : supply.statedStock();
    }

    public Derived derived() {
        return supply == null ? Derived.NOTHING : supply.derived();
    }

    public boolean isSupplied() {
        return derived().offers() > 0;
    }

    /** Whether its stock is the sum of its offers, and not a person's count. */
    public boolean hasSuppliersStock() {
        return derived().stock() != null && !(get(FieldKey.COUNTED) instanceof Value.Quantity);
    }

    /** Whether it has had a supplier, and none lists it now. */
    public boolean lacksSupplier() {
        return isSupplied() ? !derived().listed() : get(FieldKey.LOST_SUPPLIER) != null;
    }

    /** Whether a shop would sell it. One whose stock is not counted is never sold out. */
    public boolean isOnSale() {
        BigDecimal stock = product.stock();
        return exists && (stock == null || stock.signum() > 0);
    }

    /** What a buyer pays: its price or, if that is lower, its sale price. */
    public Value.@Nullable Price paidPrice(@Nullable BigDecimal salePrice) {
        Value.Price price = price();
        return price == null || salePrice == null
                ? price
                : new Value.Price(price.amount().min(salePrice), price.currency());
    }

    /** At what a buyer pays. */
    public boolean isBelowCost(@Nullable BigDecimal salePrice) {
        return derived().losesAt(paidPrice(salePrice));
    }

    /** At what a buyer pays. */
    public @Nullable BigDecimal margin(@Nullable BigDecimal salePrice) {
        return derived().marginAt(paidPrice(salePrice));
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

    /** With those facts changed. A product with a supply shows a new price or stock only once it is derived again. */
    public ProductState with(List<FieldChange> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        Product.Builder next = product.toBuilder();
        Map<String, String> extra = null;
        boolean nowExists = exists;
        boolean nowLocked = locked;
        Map<FieldKey, Value> nowFacts = null;
        Supply nowSupply = supply;
        for (FieldChange change : changes) {
            FieldKey key = change.field();
            Field field = key.field();
            if (nowSupply != null && key.isDerivable()) {
                nowSupply = nowSupply.stating(change);
            } else if (field != null) {
                set(next, field, change.after());
            } else if (key.header() != null) {
                extra = extra == null ? new LinkedHashMap<>(product.extra()) : extra;
                extra.compute(
                        key.header(), (name, old) -> change.after() instanceof Value.Text text ? text.text() : null);
            } else if (key.equals(FieldKey.EXISTS)) {
                nowExists = change.after() != null;
            } else if (key.equals(FieldKey.LOCKED)) {
                nowLocked = change.after() != null;
            } else {
                nowFacts = nowFacts == null ? new HashMap<>(facts) : nowFacts;
                nowFacts.compute(key, (same, old) -> change.after());
            }
        }
        return new ProductState(
                (extra == null ? next : next.extra(extra)).build(),
                nowExists,
                nowLocked,
                requireNonNullElse(nowFacts, facts),
                nowSupply);
    }

    public ProductState with(@Nullable Supply other) {
        return new ProductState(product, exists, locked, facts, other);
    }

    /** With the price and the stock that were derived for it. */
    public ProductState showing(@Nullable Value price, @Nullable Value stock) {
        Product.Builder next = product.toBuilder();
        set(next, Field.PRICE, price);
        set(next, Field.STOCK, stock);
        return new ProductState(next.build(), exists, locked, facts, supply);
    }

    /** Without that fact, unless it is this price. */
    public ProductState keepingOnlyFor(FieldKey fact, Value.@Nullable Price price) {
        Value value = facts.get(fact);
        return value == null || (price != null && price.isSameAs(value)) ? this : without(fact);
    }

    public ProductState without(FieldKey fact) {
        return with(List.of(new FieldChange(fact, facts.get(fact), null)));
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

    /** How the margin has moved since that earlier state. Null if there is none now, or neither price nor cost is new. */
    public @Nullable FieldChange marginSince(ProductState before) {
        boolean same = Objects.equals(before.price(), price())
                && Objects.equals(before.derived().breakEven(), derived().breakEven());
        Value now = same ? null : margin();
        return now == null ? null : new FieldChange(FieldKey.MARGIN, before.margin(), now);
    }

    private @Nullable Value margin() {
        BigDecimal percent = margin(null);
        return percent == null ? null : new Value.Quantity(percent);
    }
}
