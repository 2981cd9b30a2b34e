package app.lote.model.supplier;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Discounts as the trade writes them. In {@code 20+10}, or {@code 20/10}, the second comes off what the first has left. */
public final class DiscountChain {
    /** No discount is in the thousands, so a point and a comma both mark decimals. */
    private static final Pattern STEP = Pattern.compile("\\h*(\\d{1,2}(?:[.,]\\d{1,20})?)\\h*%?\\h*");

    private static final Pattern SEPARATOR = Pattern.compile("[+/]");
    private static final int MOST_STEPS = 8;

    private DiscountChain() {}

    /** The one percentage that takes as much off: 28 for {@code 20+10}. Null unless each step is from 0 to under 100. */
    public static @Nullable BigDecimal percentOff(String chain) {
        String[] steps = SEPARATOR.split(chain, -1);
        if (steps.length > MOST_STEPS) {
            return null;
        }
        BigDecimal left = BigDecimal.ONE;
        for (String step : steps) {
            Matcher percent = STEP.matcher(step);
            if (!percent.matches()) {
                return null;
            }
            left = less(left, new BigDecimal(percent.group(1).replace(',', '.')));
        }
        BigDecimal off = BigDecimal.ONE.subtract(left).movePointRight(2).stripTrailingZeros();
        return off.scale() < 0 ? off.setScale(0) : off;
    }

    static BigDecimal less(BigDecimal amount, @Nullable BigDecimal percent) {
        return percent == null ? amount : amount.multiply(BigDecimal.ONE.subtract(percent.movePointLeft(2)));
    }
}
