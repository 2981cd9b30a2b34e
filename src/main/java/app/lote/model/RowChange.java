package app.lote.model;

import java.math.BigDecimal;
import java.util.Arrays;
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

    /** Empty unless one price became another. */
    public Optional<PriceMove> priceMove() {
        BigDecimal from = before == null ? null : before.price();
        BigDecimal to = after.price();
        return from == null || to == null || from.compareTo(to) == 0
                ? Optional.empty()
                : Optional.of(new PriceMove(from, to));
    }
}
