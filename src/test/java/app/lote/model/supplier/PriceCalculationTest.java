package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PriceCalculationTest {
    private static final Product MUG = Product.builder("MUG").build();
    private static final MathContext FINE = new MathContext(60);

    /** Far under a cent, and far over what 60 digits lose. */
    private static final BigDecimal DUST = new BigDecimal("1e-40");

    /** An offer and its rules as "cost=10 markup=50". "off" is the row's discount, and "rate" makes it a list in dollars. */
    private static Offer offer(String described) {
        Map<String, String> given = termsIn(described);
        Function<String, BigDecimal> number = name -> given.containsKey(name) ? new BigDecimal(given.get(name)) : null;
        String currency = given.containsKey("rate") ? "USD" : null;
        Function<String, Value.Price> amount =
                name -> given.containsKey(name) ? new Value.Price(number.apply(name), currency) : null;
        PriceFormula formula = new PriceFormula(
                List.of(),
                number.apply("markup"),
                number.apply("ending"),
                null,
                currency == null ? Map.of() : Map.of(currency, number.apply("rate")),
                new BigDecimal(given.getOrDefault("freight", "0")),
                DiscountChain.typed(given.getOrDefault("discount", "")),
                new RetailRules(
                        number.apply("vat"),
                        given.containsKey("rrp-off") ? RetailRules.PriceFrom.RRP : RetailRules.PriceFrom.COST,
                        number.apply("rrp-off"),
                        number.apply("margin")));
        SupplierRules usual = SupplierRules.DEFAULT;
        SupplierRules rules = new SupplierRules(
                usual.match(),
                usual.newRows(),
                usual.stock(),
                usual.limits(),
                usual.missing(),
                formula,
                null,
                usual.standing(),
                null);
        return new Offer(
                1,
                new RuledSupplier(1, given.getOrDefault("name", "alfa"), rules),
                MUG,
                amount.apply("cost"),
                new Offer.Terms(
                        number.apply("pack"),
                        number.apply("off"),
                        number.apply("tax"),
                        amount.apply("rrp"),
                        amount.apply("min"),
                        Units.parse(given.getOrDefault("units", "1")),
                        Set.of()),
                null,
                given.containsKey("withdrawn"));
    }

    private static Map<String, String> termsIn(String described) {
        Map<String, String> given = new HashMap<>();
        for (String pair : described.strip().split(" +", -1)) {
            given.put(pair.split("=", -1)[0], pair.split("=", -1)[1]);
        }
        return given;
    }

    /** Offers are parted by semicolons. */
    private static Quotation best(String offers) {
        return Quotation.best(Quotation.of(
                Stream.of(offers.split(";")).map(PriceCalculationTest::offer).toList(), MUG, "BRL"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            cost=12 markup=50                                          | 18
            cost=3.33 markup=50                                        | 5
            cost=11 markup=90 ending=0.90                              | 20.90
            cost=11.01 markup=90 ending=0.90                           | 21.90
            cost=12 markup=100 ending=9.90                             | 29.90
            cost=0.10 markup=100 ending=0.90                           | 0.90
            cost=10 markup=0 ending=0.00                               | 10
            cost=2 rate=5.25 tax=20 freight=1.40 markup=25             | 17.50
            cost=106.80 pack=12 off=10 markup=70 ending=0.90           | 13.90
            cost=50 off=20 discount=25+10 markup=100                   | 54
            cost=100 pack=3 units=3 markup=0 ending=0.00               | 100
            cost=20 pack=3 markup=50 ending=0.00                       | 10
            cost=5 pack=1000 markup=20                                 | 0.01
            cost=1 pack=1000 markup=20                                 | 0.01
            cost=2 units=6 freight=1 markup=100                        | 26
            cost=90 units=1/12 markup=100                              | 15
            cost=10 markup=60 vat=19                                   | 19.04
            cost=7 markup=50 min=12.49                                 | 12.49
            cost=9 markup=50 min=12.49                                 | 13.50
            cost=7 markup=50 min=12.95 ending=0.90                     | 13.90
            cost=7 markup=50 min=3 units=6 rate=2                      | 126
            cost=1 markup=50 min=3 units=6 rate=2                      | 36
            cost=24 pack=12 markup=50 min=4                            | 4
            cost=10 markup=10 margin=25                                | 13.34
            cost=10 markup=33.34 margin=25                             | 13.34
            cost=10 markup=10 margin=20 vat=20                         | 15
            cost=8 markup=50 rrp=19.99                                 | 12
            cost=8 markup=50 rrp=19.99 rrp-off=0 vat=20                | 19.99
            cost=8 rrp=20 rrp-off=10                                   | 18
            cost=8 markup=50 rrp-off=10                                | 12
            cost=8 markup=50 rrp=0 rrp-off=10                          | 12
            cost=8 rrp=20 rrp-off=30 min=15                            | 15
            cost=18 rrp=20 rrp-off=10 margin=10                        | 20
            cost=8 markup=50; cost=9 markup=50 min=14                  | 14
            cost=8 markup=50; cost=9 markup=50 min=14 withdrawn=yes    | 12
            cost=8 markup=50; cost=90 pack=12 markup=100               | 15
            """)
    void anOfferComesToItsPrice(String offers, BigDecimal price) {
        assertThat(best(offers).price().amount()).isEqualByComparingTo(price);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cost=8 min=14 margin=20", "cost=8 rrp=20", "cost=8 rrp-off=5"})
    void aFloorAloneSetsNoPrice(String offer) {
        assertThat(best(offer).price()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost=10 markup=50 | 10.00 + 50% markup = 15.00
            cost=106.80 pack=12 off=10 markup=70 ending=0.90 \
              | 106.80 − 10% discount ÷ 12 in a pack = 8.01; + 70% markup = 13.617, rounded to 13.90
            cost=2 units=6 rate=5 tax=10 freight=4 markup=50 vat=20 \
              | 2.00 USD × 6 units × 5.00 rate + 10% tax + 4.00 freight = 70.00; + 50% markup + 20% VAT = 126.00
            cost=18 rrp=20 rrp-off=10 margin=10 \
              | 18.00 cost; suggested price 20.00 − 10% = 18.00; raised to 20.00 for a margin of 10%
            cost=8 markup=50; cost=9 name=beta min=14 \
              | 8.00 + 50% markup = 12.00; raised to 14.00, the minimum price of beta
            """)
    void theWorkedLineShowsEachStepThatDoesSomething(String offers, String line) {
        assertThat(Texts.english().get(best(offers).workedLine())).isEqualTo(line);
    }

    @Test
    void noPriceIsUnderAFloor() {
        for (String offer : randomOffers()) {
            assertThat(best(offer).price().amount().add(DUST)).as(offer).isGreaterThan(floorOf(termsIn(offer)));
        }
    }

    /** Had any step been rounded, some price would be further from the exact one than a single rounding takes it. */
    @Test
    void aPriceIsOneRoundingAwayFromTheExactOne() {
        for (String offer : randomOffers()) {
            Map<String, String> terms = termsIn(offer);
            BigDecimal floor = floorOf(terms).subtract(DUST);
            BigDecimal aim = aimOf(terms);
            BigDecimal expected = terms.containsKey("ending")
                    ? aim.subtract(DUST)
                            .max(floor)
                            .subtract(of(terms, "ending"))
                            .setScale(0, RoundingMode.CEILING)
                            .add(of(terms, "ending"))
                    : aim.add(DUST)
                            .setScale(2, RoundingMode.HALF_UP)
                            .max(floor.setScale(2, RoundingMode.CEILING))
                            .max(new BigDecimal("0.01"));

            assertThat(best(offer).price().amount()).as(offer).isEqualByComparingTo(expected);
        }
    }

    private static List<String> randomOffers() {
        Random dice = new Random(20);
        Supplier<BigDecimal> amount = () -> BigDecimal.valueOf(1 + dice.nextInt(20_000), 2);
        Supplier<BigDecimal> percent = () -> BigDecimal.valueOf(dice.nextInt(800), 1);
        return Stream.generate(() -> Stream.of(
                                "pack=" + (1 + dice.nextInt(48)),
                                "off=" + percent.get(),
                                "discount=" + percent.get() + "+" + percent.get(),
                                "units=" + (1 + dice.nextInt(6)) + "/" + (1 + dice.nextInt(12)),
                                "rate=" + BigDecimal.valueOf(1 + dice.nextInt(60_000), 4),
                                "tax=" + percent.get(),
                                "freight=" + amount.get(),
                                "vat=" + percent.get(),
                                "rrp=" + amount.get(),
                                "rrp-off=" + percent.get(),
                                "margin=" + percent.get(),
                                "min=" + amount.get(),
                                "ending=" + BigDecimal.valueOf(dice.nextInt(100), 2))
                        .filter(term -> dice.nextInt(5) < 2)
                        .collect(
                                Collectors.joining(" ", "cost=" + amount.get() + " markup=" + percent.get() + " ", "")))
                .limit(20_000)
                .toList();
    }

    private static BigDecimal aimOf(Map<String, String> terms) {
        return terms.containsKey("rrp") && terms.containsKey("rrp-off")
                ? forProduct(terms, "rrp").multiply(less(of(terms, "rrp-off")))
                : costWithVat(terms).multiply(less(of(terms, "markup").negate()));
    }

    private static BigDecimal floorOf(Map<String, String> terms) {
        return terms.containsKey("margin")
                ? forProduct(terms, "min").max(costWithVat(terms).divide(less(of(terms, "margin")), FINE))
                : forProduct(terms, "min");
    }

    private static BigDecimal costWithVat(Map<String, String> terms) {
        BigDecimal cost = forProduct(terms, "cost")
                .divide(new BigDecimal(terms.getOrDefault("pack", "1")), FINE)
                .multiply(less(of(terms, "off")));
        for (String step : terms.getOrDefault("discount", "0").split("\\+", -1)) {
            cost = cost.multiply(less(new BigDecimal(step)));
        }
        return cost.multiply(less(of(terms, "tax").negate()))
                .add(of(terms, "freight"))
                .multiply(less(of(terms, "vat").negate()));
    }

    private static BigDecimal forProduct(Map<String, String> terms, String amount) {
        String[] units = terms.getOrDefault("units", "1/1").split("/", -1);
        return of(terms, amount)
                .multiply(new BigDecimal(terms.getOrDefault("rate", "1")))
                .multiply(new BigDecimal(units[0]))
                .divide(new BigDecimal(units[1]), FINE);
    }

    private static BigDecimal less(BigDecimal percent) {
        return BigDecimal.ONE.subtract(percent.movePointLeft(2));
    }

    private static BigDecimal of(Map<String, String> terms, String name) {
        return new BigDecimal(terms.getOrDefault(name, "0"));
    }
}
