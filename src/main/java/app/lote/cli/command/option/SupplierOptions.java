package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.rate.BankRates;
import app.lote.model.rate.RateRule;
import app.lote.model.supplier.DiscountChain;
import app.lote.model.supplier.MarkupRule;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.service.shop.Shops;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A supplier's rules. An option that is left out keeps its value, and {@code none} takes one away. */
public final class SupplierOptions {
    static final String NONE = "none";
    private static final String EXCHANGE = "--exchange USD=5.40|ptax+3|ecb";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}([.,]\\d{1,12})?|[.,]\\d{1,12}");

    @Option(names = "--match", paramLabel = "sku|barcode", order = 2)
    @Nullable
    String match;

    @Option(names = "--sku-pattern", paramLabel = "ALF-{code}", order = 2)
    @Nullable
    String skuPattern;

    @Option(names = "--new", paramLabel = "skip|add", order = 2)
    @Nullable
    String newRows;

    @Option(names = "--markup", paramLabel = "PERCENT", order = 3)
    @Nullable
    String markup;

    @Option(names = "--markup-rule", paramLabel = "RULE", order = 3)
    List<String> markupRules = new ArrayList<>();

    @Option(names = "--ending", paramLabel = "0.90", order = 4)
    @Nullable
    String ending;

    @Option(names = "--currency", paramLabel = "CODE", descriptionKey = "cost-currency", order = 4)
    @Nullable
    String currency;

    @Option(names = "--exchange", paramLabel = "USD=5.40|ptax+3|ecb", order = 4)
    List<String> exchange = new ArrayList<>();

    @Option(names = "--freight", paramLabel = "AMOUNT", order = 4)
    @Nullable
    String freight;

    @Option(names = "--discount", paramLabel = "40+10", order = 4)
    @Nullable
    String discount;

    @Option(names = "--vat", paramLabel = "PERCENT", order = 4)
    @Nullable
    String vat;

    @Option(names = "--price-from", paramLabel = "cost|rrp", order = 4)
    @Nullable
    String priceFrom;

    @Option(names = "--rrp-off", paramLabel = "PERCENT", order = 4)
    @Nullable
    String rrpOff;

    @Option(names = "--min-margin", paramLabel = "PERCENT", order = 4)
    @Nullable
    String minMargin;

    @Option(names = "--stock", paramLabel = "own|supplier|both", descriptionKey = "stock-owner", order = 5)
    @Nullable
    String stock;

    @Option(names = "--stock-buffer", paramLabel = "N", order = 5)
    @Nullable
    String stockBuffer;

    @Option(names = "--stock-cap", paramLabel = "N", order = 5)
    @Nullable
    String stockCap;

    @Option(names = "--missing", paramLabel = "keep|withdraw", order = 5)
    @Nullable
    String missing;

    @Option(names = "--max-change", paramLabel = "PERCENT", descriptionKey = "supplier-max-change", order = 6)
    @Nullable
    String maxChange;

    @Option(names = "--publish", paramLabel = "SHOP", order = 7)
    @Nullable
    String publish;

    @Option(names = "--active", paramLabel = "on|off", order = 8)
    @Nullable
    String active;

    private enum Switch implements Keyed {
        ON,
        OFF
    }

    /** What is given here, and the rest from {@code old}. */
    public SupplierRules over(SupplierRules old) {
        return new SupplierRules(
                choice(SupplierRules.Match.class, match, old.match()),
                choice(SupplierRules.NewRows.class, newRows, old.newRows()),
                choice(SupplierRules.StockOwner.class, stock, old.stock()),
                new StockLimits(
                        given(stockBuffer, old.limits().buffer(), typed -> count(typed, "--stock-buffer N")),
                        given(stockCap, old.limits().cap(), typed -> count(typed, "--stock-cap N"))),
                choice(SupplierRules.Missing.class, missing, old.missing()),
                over(old.formula()),
                given(maxChange, old.maxChange(), typed -> number(typed, "--max-change PERCENT")),
                active == null
                        ? old.standing()
                        : Choices.parse(Switch.class, active) == Switch.ON
                                ? SupplierRules.Standing.ACTIVE
                                : SupplierRules.Standing.PAUSED,
                given(skuPattern, old.skuPattern(), typed -> typed));
    }

    public Supplier.@Nullable Destination publishTo(Supplier.@Nullable Destination old, Shops shops) {
        return given(
                publish, old, name -> new Supplier.Destination(shops.get(name).id(), name));
    }

    /** As {@code --markup-rule} takes it. */
    public static String asTyped(MarkupRule rule) {
        Function<@Nullable BigDecimal, String> plain = number -> number == null ? "" : number.toPlainString();
        return rule.percent().toPlainString()
                + (rule.category() == null ? "" : ";category=" + rule.category())
                + (rule.brand() == null ? "" : ";brand=" + rule.brand())
                + (rule.costFrom() == null && rule.costBelow() == null
                        ? ""
                        : ";cost=" + plain.apply(rule.costFrom()) + ".." + plain.apply(rule.costBelow()));
    }

    private PriceFormula over(PriceFormula old) {
        Map<String, BigDecimal> rates = new TreeMap<>(old.exchange());
        Map<String, RateRule> banks = new TreeMap<>(old.banks().rules());
        banks.keySet().removeAll(rates.keySet());
        for (String pair : exchange) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2) {
                throw misfit(pair, EXCHANGE);
            }
            String code = PriceFormula.currencyCode(parts[0]);
            RateRule rule = RateRule.parse(parts[1]).orElse(null);
            banks.compute(code, (any, before) -> rule);
            rates.compute(
                    code,
                    (any, before) -> rule != null ? null : given(parts[1], before, typed -> number(typed, EXCHANGE)));
        }
        List<MarkupRule> markups = markupRules.isEmpty()
                ? old.markups()
                : markupRules.stream()
                        .filter(rule -> !rule.equals(NONE))
                        .map(SupplierOptions::rule)
                        .toList();
        return new PriceFormula(
                markups,
                given(markup, old.markup(), typed -> number(typed, "--markup PERCENT")),
                given(ending, old.ending(), typed -> number(typed, "--ending 0.90")),
                given(currency, old.currency(), PriceFormula::currencyCode),
                rates,
                requireNonNullElse(
                        given(freight, old.freight(), typed -> number(typed, "--freight AMOUNT")), BigDecimal.ZERO),
                requireNonNullElse(given(discount, old.discounts(), DiscountChain::typed), List.of()),
                over(old.retail()),
                new BankRates(banks, old.banks().dailies()));
    }

    private RetailRules over(RetailRules old) {
        return new RetailRules(
                given(vat, old.vat(), typed -> number(typed, "--vat PERCENT")),
                choice(RetailRules.PriceFrom.class, priceFrom, old.priceFrom()),
                given(rrpOff, old.rrpOff(), typed -> number(typed, "--rrp-off PERCENT")),
                given(minMargin, old.minMargin(), typed -> number(typed, "--min-margin PERCENT")));
    }

    private static MarkupRule rule(String typed) {
        String option = "--markup-rule '120;category=NAME;brand=NAME;cost=10..50'";
        String[] parts = typed.split(";(?=\\s*(category|brand|cost)=)", -1);
        Map<String, String> conditions = new HashMap<>();
        for (int i = 1; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            if (pair[1].isBlank() || conditions.put(pair[0].strip(), pair[1].strip()) != null) {
                throw misfit(typed, option);
            }
        }
        String[] range = conditions.getOrDefault("cost", "..").split("\\.\\.", -1);
        if (conditions.isEmpty() || range.length != 2) {
            throw misfit(typed, option);
        }
        return new MarkupRule(
                number(parts[0], option),
                conditions.get("category"),
                conditions.get("brand"),
                range[0].isBlank() ? null : number(range[0], option),
                range[1].isBlank() ? null : number(range[1], option));
    }

    static <T> @Nullable T given(@Nullable String typed, @Nullable T old, Function<String, T> reader) {
        return typed == null ? old : typed.equals(NONE) || typed.isEmpty() ? null : reader.apply(typed);
    }

    private static <E extends Enum<E> & Keyed> E choice(Class<E> type, @Nullable String typed, E old) {
        return typed == null ? old : Choices.parse(type, typed);
    }

    /** With a point or a comma before its decimals. */
    private static BigDecimal number(String typed, String option) {
        String digits = typed.replace("%", "").strip();
        if (!NUMBER.matcher(digits).matches()) {
            throw misfit(typed, option);
        }
        return new BigDecimal(digits.replace(',', '.'));
    }

    /** "1,000" is refused, since as a number it would be 1. */
    private static BigDecimal count(String typed, String option) {
        if (!typed.strip().matches("\\d{1,12}")) {
            throw misfit(typed, option);
        }
        return new BigDecimal(typed.strip());
    }

    static Failure misfit(String typed, String option) {
        return Failure.of(Reason.INVALID, "cli.usage.bad-value", typed, option);
    }
}
