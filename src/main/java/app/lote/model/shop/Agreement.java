package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Lote and a shop last agreed on, for one field of one product.
 *
 * @param reached false if they never have. They can also agree that there is no value
 * @param sold for a stock, the units sold since a list last stated it that the difference between this value and the
 *     shop's count no longer shows, because the offers' sum fell after they were sold. See {@link OffersStockRule}
 * @param cutCount the person's count, if this value is that count cut down to the offers' sum
 * @param withheld values that are not sent again unless the user accepts them, latest first
 */
public record Agreement(
        boolean reached,
        @Nullable Value value,
        BigDecimal sold,
        @Nullable Value cutCount,
        List<Withheld> withheld) {
    public static final Agreement NEVER = new Agreement(false, null, BigDecimal.ZERO, null, List.of());

    /** As many as someone might undo in a row. */
    private static final int MOST_WITHHELD = 20;

    public Agreement {
        sold = sold.stripTrailingZeros();
    }

    /** Why a value is withheld. The keys are stored. */
    public enum Cause implements Keyed {
        /** The publish that sent it was undone. */
        UNDONE_PUBLISH,
        /** It is from before an undone pull, and so older than the shop's. */
        UNDONE_PULL,
        /** It was sent, and nobody can tell whether it arrived. */
        LOST_REPLY
    }

    public record Withheld(Value value, Cause cause) {}

    public static Agreement on(@Nullable Value value) {
        return NEVER.renewed(value);
    }

    public Agreement renewed(@Nullable Value agreed) {
        return new Agreement(true, agreed, BigDecimal.ZERO, null, withheld);
    }

    public Agreement withholding(Value held, Cause cause) {
        return withholding(List.of(new Withheld(held, cause)));
    }

    Agreement withholding(List<Withheld> more) {
        return new Agreement(
                reached,
                value,
                sold,
                cutCount,
                Stream.concat(more.stream(), withheld.stream())
                        .distinct()
                        .limit(MOST_WITHHELD)
                        .toList());
    }

    /** No longer withholds what it did for that cause. */
    public Agreement releasing(Cause cause) {
        return new Agreement(
                reached,
                value,
                sold,
                cutCount,
                withheld.stream().filter(held -> held.cause() != cause).toList());
    }
}
