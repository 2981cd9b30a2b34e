package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DerivationTest {
    private static final Product MUG = Product.builder("MUG")
            .set(Field.CATEGORY, "Canecas Térmicas")
            .set(Field.BRAND, "Acme")
            .build();

    private static BigDecimal number(String text) {
        return text == null || text.equals("-") ? null : new BigDecimal(text);
    }

    private static Value.Price price(String amount) {
        return amount == null ? null : new Value.Price(number(amount), "BRL");
    }

    private static RuledSupplier supplier(PriceFormula formula) {
        SupplierRules usual = SupplierRules.DEFAULT;
        return new RuledSupplier(
                1,
                "alfa",
                new SupplierRules(
                        usual.match(),
                        usual.newRows(),
                        SupplierRules.StockOwner.SUPPLIER,
                        StockLimits.NONE,
                        usual.missing(),
                        formula,
                        usual.maxChange(),
                        usual.standing(),
                        null));
    }

    private static Offer offer(PriceFormula formula, String cost) {
        return new Offer(
                1,
                supplier(formula),
                MUG,
                formula.withCurrency(new Value.Price(number(cost), null)),
                Offer.Terms.NONE,
                null,
                false);
    }

    /** Each as "markup cost stock", with a fourth word if it is withdrawn, and "-" for none. */
    private static List<Offer> offers(String described) {
        return Stream.of(described.split(";"))
                .map(one -> one.strip().split(" "))
                .map(words -> new Offer(
                        1,
                        supplier(PriceFormula.of(number(words[0]), null)),
                        MUG,
                        words[1].equals("-") ? null : price(words[1]),
                        Offer.Terms.NONE,
                        number(words[2]),
                        words.length > 3))
                .toList();
    }

    private static ProductState mug(String price, boolean locked, Map<FieldKey, Value> facts) {
        ProductState plain =
                new ProductState(MUG.withPrice(number(price), price == null ? null : "BRL"), true, locked, facts, null);
        return plain.with(Supply.of(plain).with(1, true));
    }

    private static Derivation derive(ProductState product, List<Offer> offers) {
        return Derivation.of(product, FieldMerge.NOTHING, offers, "BRL", PriceGuard.USUAL);
    }

    private static Product shown(List<Offer> offers) {
        return derive(mug(null, false, Map.of()), offers).product().product();
    }

    @Test
    void aCurrencyWithoutDecimalsGetsWholePrices() {
        List<Offer> offers = List.of(offer(PriceFormula.of(number("50"), null), "333"));

        Derivation result =
                Derivation.of(mug(null, false, Map.of()), FieldMerge.NOTHING, offers, "JPY", PriceGuard.USUAL);

        assertThat(result.product().price()).isEqualTo(new Value.Price(number("500"), "JPY"));
    }

    @Test
    void theFirstMarkupRuleThatFitsWins() {
        List<MarkupRule> rules = List.of(
                new MarkupRule(number("10"), null, "Other", null, null),
                new MarkupRule(number("20"), "canecas termicas", null, number("10"), number("20")),
                new MarkupRule(number("30"), null, "ACME", null, number("30")));
        PriceFormula formula = new PriceFormula(
                rules, number("40"), null, null, Map.of(), BigDecimal.ZERO, List.of(), RetailRules.NONE);

        assertThat(Stream.of("10", "20", "30")
                        .map(cost ->
                                shown(List.of(offer(formula, cost))).price().intValue()))
                .containsExactly(12, 26, 42);
    }

    @ParameterizedTest(name = "{0}: {1} × {2}")
    @CsvSource({
        "10 11 5; 100 10 -, 20, 5",
        "100 10 0; 100 12 3, 24, 3",
        "100 12 0; 100 10 0; 100 8 7 withdrawn, 20, 0",
        "100 12 9 withdrawn; 100 11 - withdrawn, 22, 0",
        "100 10 2; 100 21 500, 20, 2",
        "100 10 2; 100 20 500, 20, 502",
        "100 10 2; - 21 500; 100 - 4; 100 9 -2, 20, 506",
        "- 1 5; 10 0 5; 10 - 5, -, 15"
    })
    void aProductShowsWhatItsOffersGive(String offers, String price, String stock) {
        Product shown = shown(offers(offers));

        assertThat(shown.price())
                .usingComparator(Comparator.nullsFirst(BigDecimal::compareTo))
                .isEqualTo(number(price));
        assertThat(shown.stock()).isEqualByComparingTo(stock);
    }

    @Test
    void aCostWithNoRateGivesNeitherPriceNorStock() {
        Offer dollars = new Offer(
                1,
                supplier(PriceFormula.of(number("50"), null)),
                MUG,
                new Value.Price(number("2"), "USD"),
                Offer.Terms.NONE,
                number("9"),
                false);

        Product shown =
                derive(mug("20", false, Map.of()), List.of(dollars)).product().product();

        assertThat(shown.price()).isEqualByComparingTo("20");
        assertThat(shown.stock()).isZero();
    }

    @ParameterizedTest(name = "at 20, a cost of {0}, {1} {2}: {3} × {4}, held: {5}")
    @CsvSource({
        "15,,,30,8,false",
        "25,,,20,0,true",
        "4,,,20,8,true",
        "25,accepted,50,50,8,false",
        "26,accepted,50,20,0,true",
        "25,dismissed,50,20,8,false",
        "14,dismissed,50,28,8,false",
        "11,chosen,22,20,8,false",
        "12,chosen,22,20,8,true",
        "25,chosen,22,20,8,true",
        "10,chosen,22,20,8,false",
        "25,locked,,20,8,false"
    })
    void aPersonsChoiceOverrulesTheGuard(
            String cost, String fact, String value, String price, String stock, boolean held) {
        Map<FieldKey, Value> facts = value == null ? Map.of() : Map.of(FieldKey.named(fact), price(value));

        Derivation result = derive(mug("20", "locked".equals(fact), facts), offers("100 " + cost + " 8"));

        assertThat(result.product().product().price()).isEqualByComparingTo(price);
        assertThat(result.product().product().stock()).isEqualByComparingTo(stock);
        assertThat(result.held() != null).isEqualTo(held);
    }

    @ParameterizedTest(name = "counted {0} when the offers gave 40, and they give {1}: {2}")
    @CsvSource({"31,40,31", "31,90,31", "31,35,31", "31,5,5", "70,40,70", "70,39,39"})
    void aCountStandsUnlessTheOffersFallUnderIt(String count, String offered, String stock) {
        ProductState supplied =
                derive(mug("20", false, Map.of()), offers("100 10 40")).product();
        FieldMerge counted = FieldMerge.saving(
                supplied, Map.of(FieldKey.STOCK, new Value.Quantity(number(count))), FieldMerge.LaterJobs.NONE);
        ProductState stored = supplied.with(Derivation.byPerson(supplied, counted, FieldMerge.LaterJobs.NONE)
                .changes());

        assertThat(derive(stored, offers("100 10 " + offered))
                        .product()
                        .product()
                        .stock())
                .isEqualByComparingTo(stock);
    }

    @Test
    void aProductThatLosesItsLastOfferIsSoldOutAtItsPrice() {
        ProductState supplied =
                derive(mug("20", false, Map.of()), offers("100 12 40")).product();

        ProductState left = derive(supplied, List.of()).product();

        assertThat(left.price()).isEqualTo(price("24"));
        assertThat(left.product().stock()).isZero();
        assertThat(left.lacksSupplier()).isTrue();
    }

    @Test
    void anUndoOfItsOnlyOfferBringsBackWhatWasStated() {
        ProductState supplied =
                derive(mug("20", false, Map.of()), offers("100 12 40")).product();

        Derivation undone =
                Derivation.of(supplied, FieldMerge.NOTHING, List.of(), "BRL", PriceGuard.of(PriceGuard.Mode.UNDO));

        assertThat(undone.product().product())
                .isEqualTo(mug("20", false, Map.of()).product());
        assertThat(undone.product().lacksSupplier()).isFalse();
    }
}
