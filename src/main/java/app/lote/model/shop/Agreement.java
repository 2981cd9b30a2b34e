package app.lote.model.shop;

import app.lote.model.change.Value;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Lote and a shop last agreed on, for one price or one stock.
 *
 * @param reached false if they never have. They can also agree that there is no value
 * @param withheld values that are not sent again unless the user accepts them, latest first
 */
public record Agreement(boolean reached, @Nullable Value value, List<Withheld> withheld) {
    public static final Agreement NEVER = new Agreement(false, null, List.of());

    /** As many as someone might undo in a row. */
    private static final int MOST_WITHHELD = 20;

    /**
     * A value that is held.
     *
     * @param undone true if it was taken back; false if nobody can tell whether it has already arrived
     */
    public record Withheld(Value value, boolean undone) {}

    public static Agreement on(@Nullable Value value) {
        return NEVER.renewed(value);
    }

    public Agreement renewed(@Nullable Value agreed) {
        return new Agreement(true, agreed, withheld);
    }

    public Agreement withholding(Value held, boolean undone) {
        return withholding(List.of(new Withheld(held, undone)));
    }

    Agreement withholding(List<Withheld> more) {
        return new Agreement(
                reached,
                value,
                Stream.concat(more.stream(), withheld.stream())
                        .distinct()
                        .limit(MOST_WITHHELD)
                        .toList());
    }
}
