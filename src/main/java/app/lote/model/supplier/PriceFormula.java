package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.model.rate.BankRates;
import app.lote.model.rate.DailyRate;
import app.lote.model.rate.FollowedRate;
import app.lote.model.rate.RateRule;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A supplier's rules for turning its costs into selling prices. {@link PriceCalculation} applies them.
 *
 * @param markups the first that fits wins, and {@code markup} counts where none does. With neither, only a
 *     suggested price can set a price
 * @param ending such as 0.90 or 9.90
 * @param currency that of the costs which name none; null for the catalog's
 * @param exchange what one unit of each other currency costs in the catalog's, as the owner has typed it
 * @param freight added to each unit's cost, in the catalog's currency
 * @param discounts in percent, each off what the one before has left, and after the row's own
 * @param banks the rates that follow a bank. A typed one goes before them
 */
public record PriceFormula(
        List<MarkupRule> markups,
        @Nullable BigDecimal markup,
        @Nullable BigDecimal ending,
        @Nullable String currency,
        Map<String, BigDecimal> exchange,
        BigDecimal freight,
        List<BigDecimal> discounts,
        RetailRules retail,
        BankRates banks) {
    static final BigDecimal MOST_PERCENT = BigDecimal.valueOf(100_000);
    private static final BigDecimal MOST_AMOUNT = BigDecimal.valueOf(1_000_000_000);
    private static final int MOST_DECIMALS = 12;

    public static final PriceFormula NONE = of(null, null);

    public PriceFormula {
        markups = List.copyOf(markups);
        discounts = List.copyOf(discounts);
        exchange = Collections.unmodifiableMap(new TreeMap<>(exchange));
        banks = requireNonNullElse(banks, BankRates.NONE); // stored rules may leave it out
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

    /** With no rate that follows a bank. */
    public PriceFormula(
            List<MarkupRule> markups,
            @Nullable BigDecimal markup,
            @Nullable BigDecimal ending,
            @Nullable String currency,
            Map<String, BigDecimal> exchange,
            BigDecimal freight,
            List<BigDecimal> discounts,
            RetailRules retail) {
        this(markups, markup, ending, currency, exchange, freight, discounts, retail, BankRates.NONE);
    }

    public static PriceFormula of(@Nullable BigDecimal markup, @Nullable BigDecimal ending) {
        return new PriceFormula(
                List.of(), markup, ending, null, Map.of(), BigDecimal.ZERO, List.of(), RetailRules.NONE);
    }

    /** The cost, in the supplier's currency if it names none. */
    public Value.Price withCurrency(Value.Price cost) {
        return cost.currency() != null || currency == null ? cost : new Value.Price(cost.amount(), currency);
    }

    /** Null if a cost in that currency cannot be compared with prices in the target. One that names none always can. */
    public @Nullable BigDecimal rate(@Nullable String own, @Nullable String target) {
        if (own == null || own.equals(target)) {
            return BigDecimal.ONE;
        }
        FollowedRate followed = followed(own);
        return followed == null ? exchange.get(own) : followed.rule().rateAt(followed.daily());
    }

    /** Null unless that currency's rate follows a bank, and has been got from it. */
    public @Nullable FollowedRate followed(@Nullable String code) {
        RateRule rule = code == null || exchange.containsKey(code)
                ? null
                : banks.rules().get(code);
        DailyRate daily = rule == null ? null : banks.dailies().get(code);
        return daily == null ? null : new FollowedRate(requireNonNull(code), requireNonNull(rule), daily);
    }

    public List<FollowedRate> followed() {
        return banks.rules().keySet().stream()
                .flatMap(code -> Stream.ofNullable(followed(code)))
                .toList();
    }

    /** Every rate that is in force, typed or followed. */
    public Map<String, BigDecimal> rates() {
        Map<String, BigDecimal> rates = new TreeMap<>(exchange);
        followed().forEach(rate -> rates.put(rate.currency(), rate.rate()));
        return rates;
    }

    public PriceFormula with(BankRates other) {
        return new PriceFormula(markups, markup, ending, currency, exchange, freight, discounts, retail, other);
    }

    /** Whether any offer can get a price by these rules. */
    public boolean setsPrices() {
        return markup != null || !markups.isEmpty() || retail.priceFrom() == RetailRules.PriceFrom.RRP;
    }

    @Nullable
    BigDecimal markupFor(Product product, BigDecimal fullCost) {
        for (MarkupRule rule : markups) {
            if (rule.fits(product, fullCost)) {
                return rule.percent();
            }
        }
        return markup;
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
}
