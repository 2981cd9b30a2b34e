package app.lote.model.supplier;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
        List<BigDecimal> steps = steps(chain);
        if (steps == null) {
            return null;
        }
        Fraction left = Fraction.of(BigDecimal.ONE);
        for (BigDecimal step : steps) {
            left = left.lessPercent(step);
        }
        BigDecimal off =
                BigDecimal.ONE.subtract(left.nearly()).movePointRight(2).stripTrailingZeros();
        return off.scale() < 0 ? off.setScale(0) : off;
    }

    /** The steps of a chain that a person has typed as a rule, without those of 0. Refuses what is no chain. */
    public static List<BigDecimal> typed(String chain) {
        List<BigDecimal> steps = chain.isBlank() ? List.of() : steps(chain);
        if (steps == null) {
            throw Failure.of(Reason.INVALID, "supplier.bad-discount", chain);
        }
        return steps.stream().filter(step -> step.signum() > 0).toList();
    }

    public static String spell(List<BigDecimal> steps, Function<BigDecimal, String> number) {
        return steps.stream().map(number).collect(Collectors.joining("+"));
    }

    private static @Nullable List<BigDecimal> steps(String chain) {
        List<BigDecimal> steps = new ArrayList<>(2);
        for (String step : SEPARATOR.split(chain, -1)) {
            Matcher percent = STEP.matcher(step);
            if (!percent.matches() || steps.size() == MOST_STEPS) {
                return null;
            }
            steps.add(new BigDecimal(percent.group(1).replace(',', '.')));
        }
        return steps;
    }
}
