package app.lote.model.cost;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One list that has been saved and not undone, and what it moved.
 *
 * @param tally null if that is not known: an earlier version of Lote had pruned the list before costs were kept
 * @param index the level of the supplier's costs after it, which is 100 at its first list
 */
public record ListCosts(long job, Instant came, @Nullable CostTally tally, double index) {
    public BigDecimal roundedIndex() {
        return CostTally.rounded(index);
    }

    /** Those whose level is known: all from the last one whose moves are not. */
    public static List<ListCosts> comparable(List<ListCosts> history) {
        long unknown = history.stream().filter(list -> list.tally == null).count();
        return history.subList((int) Math.max(0, unknown - 1), history.size());
    }
}
