package app.lote.model.cost;

import app.lote.text.Message;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a supplier's lists of one period moved.
 *
 * @param lists the numbers of their jobs, oldest first
 * @param came when the last of them came; null if there is none
 * @param comparedWith when the list before them came; null if there is none
 * @param moves the largest first
 */
public record CostChanges(
        List<Long> lists,
        @Nullable Instant came,
        @Nullable Instant comparedWith,
        List<OfferMove> moves,
        CostTally tally) {
    public List<OfferMove> of(OfferMove.Kind kind) {
        return moves.stream().filter(move -> move.is(kind)).toList();
    }

    /** Whether no list of the supplier stands, in this period or any other. */
    public boolean hasNoList() {
        return came == null && comparedWith == null;
    }

    /** Such as "The list of 3 May, compared with that of 26 April." */
    public Message scope() {
        if (came == null) {
            return Message.of(hasNoList() ? "costs.scope.no-list" : "costs.scope.none-in-period");
        }
        return comparedWith == null
                ? Message.of("costs.scope.first", came)
                : Message.of("costs.scope.lists", lists.size(), came, comparedWith);
    }
}
