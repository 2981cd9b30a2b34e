package app.lote.model.catalog;

import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one row did to its product.
 *
 * @param before null for a new product
 */
public record RowChange(int row, @Nullable Product before, Product after) {
    public enum Kind implements Keyed {
        CREATED,
        UPDATED,
        UNCHANGED
    }

    public Kind kind() {
        if (before == null) {
            return Kind.CREATED;
        }
        return before.equals(after) ? Kind.UNCHANGED : Kind.UPDATED;
    }

    public List<Field> changedFields() {
        return Arrays.stream(Field.values())
                .filter(field -> field != Field.SKU)
                .filter(field -> !Objects.equals(before == null ? null : before.get(field), after.get(field)))
                .toList();
    }

    /** The headers of the other columns that changed. */
    public List<String> changedExtras() {
        return after.extra().entrySet().stream()
                .filter(cell ->
                        before == null || !cell.getValue().equals(before.extra().get(cell.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Without the description and the other columns where they did not change. This is what is journalled. */
    public RowChange brief() {
        if (before == null) {
            return this;
        }
        boolean described = !Objects.equals(before.description(), after.description());
        List<String> headers = changedExtras();
        return new RowChange(row, only(before, described, headers), only(after, described, headers));
    }

    /** The product as it was before this change, given what it became. Null if there was none. */
    public @Nullable Product takeBack(Product now) {
        if (before == null) {
            return null;
        }
        Map<String, String> extra = new LinkedHashMap<>(now.extra());
        extra.keySet()
                .removeIf(header ->
                        after.extra().containsKey(header) && !before.extra().containsKey(header));
        extra.putAll(before.extra());
        return before.toBuilder()
                .set(Field.DESCRIPTION, after.description() == null ? now.description() : before.description())
                .extra(extra)
                .build();
    }

    /** Empty unless one price became another. */
    public Optional<PriceMove> priceMove() {
        BigDecimal from = before == null ? null : before.price();
        BigDecimal to = after.price();
        return from == null || to == null || from.compareTo(to) == 0
                ? Optional.empty()
                : Optional.of(new PriceMove(from, to));
    }

    private static Product only(Product product, boolean described, List<String> headers) {
        Map<String, String> extra = new LinkedHashMap<>(product.extra());
        extra.keySet().retainAll(headers);
        return product.toBuilder()
                .set(Field.DESCRIPTION, described ? product.description() : null)
                .extra(extra)
                .build();
    }
}
