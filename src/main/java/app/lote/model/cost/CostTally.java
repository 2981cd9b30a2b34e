package app.lote.model.cost;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How many offers moved in each way, and how far the costs moved on average.
 *
 * @param factor the geometric mean of new cost over old, across all offers that had both, moved or not. With that mean, a
 *     rise and a fall back cancel out, and a dear item counts for no more than a cheap one
 */
public record CostTally(Map<OfferMove.Kind, Integer> counts, double factor) {
    public static CostTally of(Collection<OfferMove> moves, double factor) {
        Map<OfferMove.Kind, Integer> counts = new EnumMap<>(OfferMove.Kind.class);
        Consumer<OfferMove.@Nullable Kind> count = kind -> {
            if (kind != null) {
                counts.merge(kind, 1, Integer::sum);
            }
        };
        for (OfferMove move : moves) {
            count.accept(move.ofCost());
            count.accept(move.ofListing());
        }
        return new CostTally(counts, factor);
    }

    public int count(OfferMove.Kind kind) {
        return counts.getOrDefault(kind, 0);
    }

    public boolean isEmpty() {
        return counts.isEmpty();
    }

    /** The average move, to two decimals. */
    public BigDecimal percent() {
        return rounded((factor - 1) * 100);
    }

    static BigDecimal rounded(double percent) {
        return BigDecimal.valueOf(percent).setScale(2, RoundingMode.HALF_UP);
    }
}
