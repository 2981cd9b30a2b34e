package app.lote.model.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PullRuleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # field | Lote    | agreed | shop  | choice
              PRICE | 10      | never  | 10    | AGREE
              PRICE |         | never  |       | AGREE
              PRICE | 10.125  | 10.13  | 10.13 | AGREE
              PRICE |         | never  | 10    | TAKE
              PRICE |         | 10     | 10    | TAKE
              PRICE | 10      | 10     | 12    | TAKE
              PRICE | 10.125  | 10.13  | 12    | TAKE
              PRICE | 10      | 10     |       | NOTHING
              PRICE | 11      | 10     | 10    | NOTHING
              PRICE | 11      | 10     | 12    | KEEP_IN_CONFLICT
              PRICE | 11      | never  | 10    | KEEP_IN_CONFLICT
              PRICE | 10 USD  | never  | 10    | KEEP_IN_CONFLICT
              PRICE | 10      | never  | n/a   | NOTHING
              STOCK | 5       | 5      | 3     | TAKE
              STOCK | 9       | 5      | 3     | KEEP_IN_CONFLICT
              STOCK | 5       | 5      | n/a   | NOTHING
            """)
    void takesOnlyWhatChangedInTheShopAlone(
            ShopField field, String ours, String agreed, String theirs, PullRule.Choice choice) {
        assertThat(PullRule.choose(Cases.comparison(field, ours, agreed, theirs, null)))
                .isEqualTo(choice);
    }

    @ParameterizedTest
    @CsvSource({"false, false, 12", "true, false, 10", "false, true, 10"})
    void aPriceIsAgreedOnlyIfItIsTaken(boolean locked, boolean laterJobGaveIt, String price) {
        ShopField field = ShopField.PRICE;
        ProductState stored = new ProductState(
                Product.builder("A")
                        .set(Field.NAME, "Mug")
                        .set(Field.PRICE, BigDecimal.TEN)
                        .set(Field.CURRENCY, "BRL")
                        .build(),
                true,
                locked);
        ItemAgreement agreement = new ItemAgreement("7", Map.of(field, Cases.agreement(field, "10 BRL")));

        PullRule.Result result = PullRule.apply(
                Cases.item(field, "12", null),
                Cases.SHOP,
                stored,
                false,
                agreement,
                key -> laterJobGaveIt && key.equals(FieldKey.PRICE) ? List.of(9L) : List.of());

        assertThat(result.agreement().of(field).value()).isEqualTo(Cases.value(field, price + " BRL"));
        assertThat(stored.with(
                                result.merge() == null
                                        ? List.of()
                                        : result.merge().changes())
                        .price())
                .isEqualTo(result.agreement().of(field).value());
    }
}
