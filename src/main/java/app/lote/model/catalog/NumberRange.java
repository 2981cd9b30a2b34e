package app.lote.model.catalog;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The numbers from one, which is included, to under another. Null is an open end. */
public record NumberRange(
        @Nullable BigDecimal from, @Nullable BigDecimal under) {
    public static final NumberRange ANY = new NumberRange(null, null);

    /** With at most two decimals, so that a mark cannot be one between thousands. */
    private static final Pattern LIMIT = Pattern.compile("(-?\\d{1,12}(?:[.,]\\d{1,2})?) ?%?");

    public NumberRange {
        if (from != null && under != null && from.compareTo(under) >= 0) {
            throw Failure.of(Reason.INVALID, "product.range.empty", from, under);
        }
        from = from == null ? null : from.stripTrailingZeros();
        under = under == null ? null : under.stripTrailingZeros();
    }

    /** Reads a limit as a user typed it into the option or the box of that name. */
    public static @Nullable BigDecimal limit(@Nullable String typed, String name) {
        if (typed == null) {
            return null;
        }
        Matcher number = LIMIT.matcher(typed.strip());
        if (!number.matches()) {
            throw Failure.of(Reason.INVALID, "product.range.no-number", name, typed);
        }
        return new BigDecimal(number.group(1).replace(',', '.'));
    }

    public boolean isAny() {
        return from == null && under == null;
    }

    public boolean contains(BigDecimal number) {
        return (from == null || number.compareTo(from) >= 0) && (under == null || number.compareTo(under) < 0);
    }
}
