package app.lote.model.catalog;

import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one row did to its product, as reports show it.
 *
 * @param part which of the file's tables holds the row
 * @param before null for a new product
 * @param locked whether the price was locked or unlocked; null if neither
 */
public record RowChange(
        int part,
        int row,
        @Nullable Product before,
        Product after,
        boolean deleted,
        @Nullable Boolean locked) {

    public enum Kind implements Keyed {
        CREATED,
        UPDATED,
        UNCHANGED,
        DELETED
    }

    public Kind kind() {
        if (before == null) {
            return Kind.CREATED;
        }
        if (deleted) {
            return Kind.DELETED;
        }
        return before.equals(after) && locked == null ? Kind.UNCHANGED : Kind.UPDATED;
    }

    public List<Field> changedFields() {
        return Field.ALL.stream()
                .filter(field -> field != Field.SKU)
                .filter(field -> !Objects.equals(before == null ? null : before.get(field), after.get(field)))
                .toList();
    }

    /** The headers of the extra columns that changed. */
    public List<String> changedExtras() {
        Map<String, String> old = before == null ? Map.of() : before.extra();
        return Stream.concat(after.extra().keySet().stream(), old.keySet().stream())
                .distinct()
                .filter(header -> !Objects.equals(old.get(header), after.extra().get(header)))
                .toList();
    }

    /** Empty unless one price became another, in a currency that it can be compared with. */
    public Optional<PriceMove> priceMove() {
        BigDecimal from = before == null ? null : before.price();
        BigDecimal to = after.price();
        if (before == null || from == null || to == null || from.compareTo(to) == 0) {
            return Optional.empty();
        }
        boolean comparable = PriceMove.areComparable(before.currency(), after.currency());
        return comparable ? Optional.of(new PriceMove(from, to)) : Optional.empty();
    }
}
