package app.lote.model.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a supplier's cost becomes a selling price. All of it is exact until the one rounding at the end.
 *
 * @param markups the first that fits wins, and {@code markup} counts where none does. With neither, no price is set
 * @param ending such as 0.90 or 9.90
 * @param currency that of the costs which name none; null for the catalog's
 * @param exchange what one unit of each other currency costs in the catalog's
 * @param freight added to each unit's cost, in the catalog's currency
 */
public record PriceFormula(
        List<MarkupRule> markups,
        @Nullable BigDecimal markup,
        @Nullable BigDecimal ending,
        @Nullable String currency,
        Map<String, BigDecimal> exchange,
        BigDecimal freight) {
    static final BigDecimal MOST_PERCENT = BigDecimal.valueOf(100_000);
    private static final BigDecimal MOST_AMOUNT = BigDecimal.valueOf(1_000_000_000);
    private static final int MOST_DECIMALS = 12;

    public static final PriceFormula NONE = new PriceFormula(List.of(), null, null, null, Map.of(), BigDecimal.ZERO);

    public PriceFormula {
        markups = List.copyOf(markups);
        exchange = Collections.unmodifiableMap(new TreeMap<>(exchange));
        requireWithin("markup", markup, MOST_PERCENT);
        requireWithin("ending", ending, MOST_AMOUNT);
        requireWithin("freight", freight, MOST_AMOUNT);
        for (BigDecimal rate : exchange.values()) {
            if (rate.signum() == 0) {
                throw outOfRange("exchange", MOST_AMOUNT);
            }
            requireWithin("exchange", rate, MOST_AMOUNT);
        }
    }

    public static PriceFormula of(@Nullable BigDecimal markup, @Nullable BigDecimal ending) {
        return new PriceFormula(List.of(), markup, ending, null, Map.of(), BigDecimal.ZERO);
    }

    /** The cost, in the supplier's currency if it names none. */
    public Value.Price withCurrency(Value.Price cost) {
        return cost.currency() != null || currency == null ? cost : new Value.Price(cost.amount(), currency);
    }

    /** Null if a cost in that currency cannot be compared with prices in the target. One that names none always can. */
    public @Nullable BigDecimal rate(@Nullable String own, @Nullable String target) {
        return own == null || own.equals(target) ? BigDecimal.ONE : exchange.get(own);
    }

    /** Cost × exchange × (1 + tax) + freight. Null for a cost of zero, and for one that has no {@link #rate}. */
    public @Nullable BigDecimal fullCost(Value.Price cost, @Nullable BigDecimal taxPercent, @Nullable String target) {
        BigDecimal rate = rate(cost.currency(), target);
        return rate == null || cost.amount().signum() <= 0
                ? null
                : plusPercent(cost.amount().multiply(rate), requireNonNullElse(taxPercent, BigDecimal.ZERO))
                        .add(freight);
    }

    public @Nullable BigDecimal markupFor(Product product, BigDecimal fullCost) {
        for (MarkupRule rule : markups) {
            if (rule.fits(product, fullCost)) {
                return rule.percent();
            }
        }
        return markup;
    }

    /** Up to the next amount with the ending or, with none, half up to the currency's decimals. */
    public BigDecimal price(BigDecimal fullCost, BigDecimal markupPercent, @Nullable String target) {
        BigDecimal exact = plusPercent(fullCost, markupPercent);
        if (ending == null) {
            return exact.setScale(decimalsOf(target), RoundingMode.HALF_UP);
        }
        int wholeDigits = ending.compareTo(BigDecimal.ONE) < 0 ? 0 : ending.precision() - ending.scale();
        BigDecimal steps = exact.subtract(ending).movePointLeft(wholeDigits).setScale(0, RoundingMode.CEILING);
        return steps.movePointRight(wholeDigits).add(ending);
    }

    /** Refuses what is no ISO code. */
    public static String currencyCode(String typed) {
        try {
            return Currency.getInstance(typed.strip().toUpperCase(Locale.ROOT)).getCurrencyCode();
        } catch (IllegalArgumentException e) {
            throw Failure.of(Reason.INVALID, "supplier.no-currency", typed);
        }
    }

    static void requireWithin(String what, @Nullable BigDecimal value, BigDecimal most) {
        if (value != null && (value.signum() < 0 || value.compareTo(most) > 0 || value.scale() > MOST_DECIMALS)) {
            throw outOfRange(what, most);
        }
    }

    private static Failure outOfRange(String what, BigDecimal most) {
        return Failure.of(Reason.INVALID, "supplier.out-of-range." + what, most);
    }

    private static BigDecimal plusPercent(BigDecimal amount, BigDecimal percent) {
        return amount.multiply(BigDecimal.ONE.add(percent.movePointLeft(2)));
    }

    private static int decimalsOf(@Nullable String currency) {
        try {
            return currency == null
                    ? 2
                    : Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
        } catch (IllegalArgumentException e) {
            return 2; // a sheet may give any text as its currency
        }
    }
}
