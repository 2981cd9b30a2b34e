package app.lote.ui.review;

import app.lote.model.change.Value;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An old value, a new one and how far it moved, as three cells of a table. What does not apply is empty. */
public record Difference(String before, String after, String percent) {
    public static final Difference NONE = new Difference("", "", "");

    public static Difference of(@Nullable Value before, @Nullable Value after, Texts texts) {

        String percent = "";
        if (before instanceof Value.Price from && after instanceof Value.Price to && from.isComparableWith(to)) {
            percent = percent(from.amount(), to.amount(), texts);
        } else if (before instanceof Value.Quantity from && after instanceof Value.Quantity to) {
            percent = percent(from.number(), to.number(), texts);
        }
        return new Difference(worded(before, texts), worded(after, texts), percent);
    }

    private static String percent(BigDecimal from, BigDecimal to, Texts texts) {
        if (from.signum() <= 0 || from.compareTo(to) == 0) {
            return "";
        }
        BigDecimal size = to.subtract(from).abs().movePointRight(2).divide(from, 1, RoundingMode.HALF_UP);
        return (to.compareTo(from) > 0 ? "+" : "−") + texts.number(size.stripTrailingZeros()) + "%";
    }

    private static String worded(@Nullable Value value, Texts texts) {
        if (value instanceof Value.Price price) {
            return texts.get(price.message());
        }
        if (value instanceof Value.Quantity quantity) {
            return texts.number(quantity.number());
        }
        return value instanceof Value.Text text ? text.text() : texts.get("core.change.blank");
    }
}
