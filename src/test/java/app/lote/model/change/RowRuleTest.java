package app.lote.model.change;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowRuleTest {
    private static final RowPlace PLACE = new RowPlace(0, 2);
    private static final CurrencySign DOLLAR = new CurrencySign("$", Set.of("USD", "CAD"));

    private static ProductState stored(String price, String currency, boolean locked) {
        return new ProductState(
                row(price, currency).toBuilder()
                        .set(Field.STOCK, BigDecimal.ONE)
                        .build(),
                true,
                locked);
    }

    private static Product row(String price, String currency) {
        return Product.builder("A")
                .set(Field.STOCK, BigDecimal.TEN)
                .build()
                .withPrice(price == null ? null : new BigDecimal(price), currency);
    }

    @ParameterizedTest(name = "{0} {1}, then {2} {3}, limit {4}")
    @CsvSource({
        "10, EUR, 12,    , 25, 12 EUR,",
        "10, EUR,   ,    , 25, 10 EUR,",
        "10, EUR, 12.5,  , 25, 12.5 EUR,",
        "10, EUR, 12.51, , 25, 10 EUR, held core.row.price-held",
        "10, EUR, 0,     , 999, 10 EUR, held core.row.price-held",
        "10, EUR, 16,    ,   , 16 EUR, warning core.row.price-jump",
        "10, BRL, 12, JPY, 25, 10 BRL, held core.row.currency-held",
        "10, BRL, 99, JPY,   , 99 JPY, warning core.row.currency-changed",
        "10,    , 11, EUR, 25, 11 EUR,",
        "10, USD, 12,   $,   , 12 USD,",
        "10, EUR, 12,   $,   , 10 EUR, held core.row.sign-held",
        "10,    , 12,   $,   , 12 null,",
        "  ,    , 0,     , 25, 0 null, warning core.row.priced-zero"
    })
    void aDoubtfulPriceAffectsOnlyItself(
            String was, String currency, String is, String written, BigDecimal limit, String expected, String problem) {
        ProductState stored = stored(was, currency, false);
        boolean sign = "$".equals(written);

        RowRule.Result result = new RowRule(limit, "Price")
                .apply(PLACE, row(is, sign ? null : written), sign ? DOLLAR : null, stored, FieldMerge.LaterJobs.NONE);

        Product after = stored.with(result.merge().changes()).product();
        assertThat(after.price().toPlainString() + " " + after.currency()).isEqualTo(expected);
        assertThat(after.stock()).isEqualByComparingTo("10");
        assertThat(result.problems().stream()
                        .map(each -> each.kind().key() + " " + each.message().code()))
                .isEqualTo(Stream.ofNullable(problem).toList());
        assertThat(result.held() != null).isEqualTo(problem != null && problem.startsWith("held"));
    }

    @Test
    void aLockedPriceIsNeitherChangedNorClaimed() {
        RowRule.Result result = new RowRule(null, null)
                .apply(PLACE, row("11", null), null, stored("10", null, true), FieldMerge.LaterJobs.NONE);

        assertThat(result.merge().given()).containsExactly(FieldKey.EXISTS, FieldKey.of(Field.STOCK));
        assertThat(result.problems())
                .extracting(problem -> problem.message().code())
                .containsExactly("core.row.price-locked");
    }

    @ParameterizedTest(name = "stored 10, row {0}, {1} later jobs")
    @CsvSource({
        "11, 0, false, true",
        "11, 1, true, false",
        "10, 1, false, true",
        "10, 2, true, false",
        "99, 1, true, false"
    })
    void onlyALaterJobsFieldIsPassedOver(String price, int laterJobs, boolean passedOver, boolean priceGiven) {
        FieldMerge.LaterJobs later =
                field -> field.equals(FieldKey.PRICE) ? List.of(8L, 7L).subList(0, laterJobs) : List.of();

        RowRule.Result result = new RowRule(BigDecimal.TEN, null)
                .apply(PLACE, row(price, null), null, stored("10", null, false), later);

        assertThat(result.merge().whyOutdated().isPresent()).isEqualTo(passedOver);
        assertThat(result.merge().given().contains(FieldKey.PRICE)).isEqualTo(priceGiven);
        assertThat(result.merge().changes()).extracting(FieldChange::field).contains(FieldKey.of(Field.STOCK));
        assertThat(result.held()).isNull();
    }

    @Test
    void anOlderRowDoesNotBringBackAProductThatWasDeletedLater() {
        RowRule.Result result = new RowRule(null, null)
                .apply(PLACE, row("11", null), null, ProductState.absent("A"), field -> List.of(5L));

        assertThat(result.merge().given()).isEmpty();
        assertThat(result.problems()).extracting(Problem::message).containsExactly(Message.of(Problem.OUTDATED, "5"));
    }
}
