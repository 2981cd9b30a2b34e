package app.lote.model.change;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user does to one product by hand. It is stored as JSON.
 *
 * @param values by {@link FieldKey#name}, or by the key of {@link Field#CURRENCY}: plain decimals for numbers, and
 *     empty text to clear a field
 * @param lock null locks a price that is set here, and otherwise leaves the lock as it is
 */
public record ProductEdit(
        String sku,
        Action action,
        Map<String, String> values,
        @Nullable Boolean lock) {

    public enum Action {
        CHANGE,
        /** Saves a rejected row that was mended. It may add the product, and its price is the sheet's, so not locked. */
        MEND,
        DELETE
    }

    public static ProductEdit deleting(String sku) {
        return new ProductEdit(sku, Action.DELETE, Map.of(), null);
    }

    /** Empty if there is no such product. */
    public Optional<FieldMerge> applyTo(ProductState stored, FieldMerge.LaterJobs later) {
        if (!stored.exists() && action != Action.MEND) {
            return Optional.empty();
        }
        return Optional.of(
                action == Action.DELETE
                        ? FieldMerge.deleting(stored, later)
                        : FieldMerge.saving(stored, proposals(stored), later));
    }

    /** The price of a mended row, if that is not saved because the product's is locked. */
    public Value.@Nullable Price lockedOutPrice(ProductState stored) {
        return action == Action.MEND
                        && stored.locked()
                        && price(stored.product()) instanceof Value.Price price
                        && !price.equals(stored.price())
                ? price
                : null;
    }

    private Map<FieldKey, @Nullable Value> proposals(ProductState stored) {
        Map<FieldKey, @Nullable Value> proposed = new LinkedHashMap<>();
        values.forEach((name, text) -> {
            FieldKey key = FieldKey.named(name.equals(Field.CURRENCY.key()) ? Field.PRICE.key() : name);
            Field field = key.field();
            if (field == Field.PRICE) {
                proposed.put(key, price(stored.product()));
            } else if (text.isEmpty()) {
                proposed.put(key, null);
            } else {
                proposed.put(
                        key,
                        field != null && field.isNumber()
                                ? new Value.Quantity(new BigDecimal(text))
                                : new Value.Text(text));
            }
        });
        if (lockedOutPrice(stored) != null) {
            proposed.remove(FieldKey.PRICE);
        }
        boolean priced = action == Action.CHANGE && values.containsKey(Field.PRICE.key());
        if (lock != null || priced) {
            boolean locked = lock != null ? lock : proposed.get(FieldKey.PRICE) != null;
            proposed.put(FieldKey.LOCKED, locked ? Value.Flag.ON : null);
            if (locked && !proposed.containsKey(FieldKey.PRICE)) {
                proposed.put(FieldKey.PRICE, stored.price()); // confirmed, so that no undo moves a locked price
            }
        }
        return proposed;
    }

    private @Nullable Value price(Product stored) {
        String amount = values.get(Field.PRICE.key());
        String currency = values.getOrDefault(Field.CURRENCY.key(), requireNonNullElse(stored.currency(), ""));
        BigDecimal number = amount == null ? stored.price() : amount.isEmpty() ? null : new BigDecimal(amount);
        return number == null ? null : new Value.Price(number, currency.isEmpty() ? null : currency);
    }
}
