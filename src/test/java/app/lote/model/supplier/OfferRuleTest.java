package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfferRuleTest {
    private static final Product MUG = Product.builder("MUG")
            .set(Field.CATEGORY, "Canecas Térmicas")
            .set(Field.BRAND, "Acme")
            .build();

    private static BigDecimal number(String text) {
        return text == null ? null : new BigDecimal(text);
    }

    private static Supplier supplier(PriceFormula formula, SupplierRules.StockOwner stock) {
        return Supplier.named("alfa", "main")
                .with(new SupplierRules(
                        SupplierRules.Match.SKU,
                        SupplierRules.NewRows.SKIP,
                        stock,
                        SupplierRules.Missing.KEEP,
                        formula,
                        null));
    }

    private static Offer offer(Supplier supplier, String cost, String stock, Map<FieldKey, Value> terms) {
        return new Offer(
                supplier,
                new ProductState(
                        Product.builder("X")
                                .set(Field.PRICE, number(cost))
                                .set(Field.STOCK, number(stock))
                                .build(),
                        true,
                        false,
                        terms));
    }

    private static Offer offer(String markup, String cost, String stock) {
        return offer(
                supplier(PriceFormula.NONE.withMarkup(number(markup), null), SupplierRules.StockOwner.SUPPLIER),
                cost,
                stock,
                Map.of());
    }

    private static BigDecimal priceOf(Offer... offers) {
        return OfferRule.rowFor(MUG, List.of(offers), null, "BRL").price();
    }

    @ParameterizedTest(name = "{0} × {1} + {2}% + {3}, then {4}% and ending {5}: {6}")
    @CsvSource({
        "12.00,,,0,50,,18.00",
        "3.33,,,0,50,,5.00",
        "11.00,,,0,90,0.90,20.90",
        "11.01,,,0,90,0.90,21.90",
        "4.00,,,0,100,0.99,8.99",
        "12.00,,,0,100,9.90,29.90",
        "0.10,,,0,100,0.90,0.90",
        "2.00,5.25,20,1.40,25,,17.50",
        "10.00,,,0,0,0.00,10.00"
    })
    void aCostBecomesAPrice(
            String cost, String rate, String tax, String freight, String markup, String ending, String price) {
        PriceFormula formula = new PriceFormula(
                List.of(),
                number(markup),
                number(ending),
                rate == null ? null : "USD",
                rate == null ? Map.of() : Map.of("USD", number(rate)),
                number(freight));
        Map<FieldKey, Value> terms = tax == null ? Map.of() : Map.of(FieldKey.TAX, new Value.Quantity(number(tax)));

        assertThat(priceOf(offer(supplier(formula, SupplierRules.StockOwner.OWN), cost, null, terms)))
                .isEqualByComparingTo(price);
    }

    @Test
    void aCurrencyWithoutDecimalsGetsWholePrices() {
        assertThat(OfferRule.rowFor(MUG, List.of(offer("50", "333", "1")), null, "JPY")
                        .price())
                .isEqualByComparingTo("500");
    }

    @Test
    void theLowestCostWinsEvenIfItsPriceIsHigher() {
        assertThat(priceOf(offer("10", "11", "5"), offer("100", "10", null))).isEqualByComparingTo("20");
    }

    @Test
    void anOfferCountsOnlyWithACostAMarkupAndStock() {
        Offer withdrawn = offer(offer("10", "1", "5").supplier(), "1", "5", Map.of(FieldKey.WITHDRAWN, Value.Flag.ON));

        assertThat(priceOf(
                        offer(null, "1", "5"),
                        offer("10", "0", "5"),
                        offer("10", null, "5"),
                        offer("10", "1", "0"),
                        withdrawn))
                .isNull();
    }

    @Test
    void theFirstMarkupRuleThatFitsWins() {
        List<MarkupRule> rules = List.of(
                new MarkupRule(number("10"), null, "Other", null, null),
                new MarkupRule(number("20"), "canecas termicas", null, number("10"), number("20")),
                new MarkupRule(number("30"), null, "ACME", null, number("30")));
        Supplier supplier = supplier(
                new PriceFormula(rules, number("40"), null, null, Map.of(), BigDecimal.ZERO),
                SupplierRules.StockOwner.OWN);

        assertThat(Stream.of("10", "20", "30")
                        .map(cost ->
                                priceOf(offer(supplier, cost, null, Map.of())).intValue()))
                .containsExactly(12, 26, 42);
    }

    @Test
    void stocksAddUpOverThoseThatTheShopSells() {
        Offer notSold = offer(supplier(PriceFormula.NONE, SupplierRules.StockOwner.OWN), "1", "100", Map.of());
        Offer withdrawn = offer(offer(null, "1", "5").supplier(), "1", "50", Map.of(FieldKey.WITHDRAWN, Value.Flag.ON));

        assertThat(OfferRule.stock(List.of(
                        offer(null, "1", "3"), offer(null, "1", "4"), offer(null, "1", "-2"), notSold, withdrawn)))
                .contains(number("7"));
        assertThat(OfferRule.stock(List.of(withdrawn))).contains(BigDecimal.ZERO);
        assertThat(OfferRule.stock(List.of(notSold, offer(null, "1", null)))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5,6,false", "6,20,false", "6,19,true", "300,1000,false", "301,1000,true"})
    void aListLooksCutOffPastBothLimits(int missing, int offers, boolean cutOff) {
        assertThat(SupplierRules.looksCutOff(missing, offers)).isEqualTo(cutOff);
    }

    @ParameterizedTest
    @CsvSource({
        "Ref Custo Qtd,qtd REF custo,SAME",
        "Ref Custo Qtd,Ref Custo Qtd Motivo,NEAR",
        "A B C D E,A B C D F,NEAR",
        "sku cost stock,sku price stock,OTHER"
    })
    void headersTellWhoseListItIs(String known, String found, SupplierFit.Likeness likeness) {
        assertThat(SupplierFit.compare(List.of(known.split(" ")), List.of(found.split(" "))))
                .isEqualTo(likeness);
    }
}
