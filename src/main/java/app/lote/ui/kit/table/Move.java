package app.lote.ui.kit.table;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Value;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** An old value and a new one. Without an old one, the new one stands alone. */
public record Move(@Nullable Value before, @Nullable Value after) {
    public static final Move NONE = new Move(null, null);

    /** For a field that may be blank on either side, which is then said. */
    public static Move ofField(@Nullable Value before, @Nullable Value after, Texts texts) {
        Value blank = new Value.Text(texts.get("core.change.blank"));
        return new Move(requireNonNullElse(before, blank), requireNonNullElse(after, blank));
    }

    /** Signed. Null unless a number above zero has become another. */
    public @Nullable BigDecimal percent() {
        if (before instanceof Value.Price from && after instanceof Value.Price to && from.isComparableWith(to)) {
            return percent(from.amount(), to.amount());
        }
        return before instanceof Value.Quantity from && after instanceof Value.Quantity to
                ? percent(from.number(), to.number())
                : null;
    }

    private static @Nullable BigDecimal percent(BigDecimal from, BigDecimal to) {
        return from.signum() <= 0 || from.compareTo(to) == 0
                ? null
                : to.subtract(from).movePointRight(2).divide(from, MathContext.DECIMAL64);
    }
}
