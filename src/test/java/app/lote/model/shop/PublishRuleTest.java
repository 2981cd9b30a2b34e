package app.lote.model.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ShopItem;
import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishRuleTest {
    private static final PublishRule RULE = new PublishRule(BigDecimal.valueOf(50));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # field | Lote    | agreed | shop   | sale | decision
              PRICE | 10      | 10     | 10.00  |      | agree
              PRICE | 12      | never  | 12     |      | agree
              PRICE | 12      | 10     | 12     |      | agree
              PRICE |         | 10     | 12     |      | nothing
              PRICE | 10      | 10     | 12     |      | nothing
              PRICE | 11      | 10     | 10     |      | send 11
              PRICE | 11 BRL  | 10     | 10     |      | send 11
              PRICE | 11      |        |        |      | send 11
              PRICE | 11      | 10     | 12     |      | held.conflict
              PRICE | 11      | 10     |        |      | held.conflict
              PRICE | 11      | never  | 10     |      | held.never-agreed
              PRICE | 15      | 10     | 10     |      | send 15
              PRICE | 15.01   | 10     | 10     |      | held.too-far
              PRICE | 4.99    | 10     | 10     |      | held.too-far
              PRICE | 1       | 0      | 0      |      | held.too-far
              PRICE | 0.004   | 10     | 10     |      | held.zero
              PRICE | 0       |        |        |      | held.zero
              PRICE | 8.01    | 10     | 10     | 8    | send 8.01
              PRICE | 8.004   | 10     | 10     | 8    | held.sale
              PRICE | 7       | never  | 10     | 8    | held.sale
              PRICE | 10 USD  | 10 BRL | 10     |      | reject.currency
              PRICE | 11 USD  | never  | 10     |      | reject.currency
              PRICE | 10.125  | 10     | 10     |      | send 10.13
              PRICE | 10.125  | 10.13  | 10.13  |      | agree
              PRICE | 10.125  | 10.13  | 12     |      | nothing
              PRICE | 10.125  | 10.125 | 10.125 |      | agree
              PRICE | 11      | never  | n/a    |      | skip.parent
              STOCK | 5       | 5      | 3      |      | nothing
              STOCK | 500     | 5      | 3      |      | send 500
              STOCK | 0       | 5      | 5      |      | send 0
              STOCK | 2.9     | 5      | 5      |      | send 2
              STOCK | -4      | 5      | 5      |      | send 0
              STOCK | -4      | 0      | 7      |      | nothing
              STOCK | -3      | -3     | -4     |      | nothing
              STOCK | 9       | never  | 5      |      | held.never-agreed
              STOCK | 9       | never  | n/a    |      | skip.counting.none
              STOCK | 5       | 5      | n/a    |      | nothing
            """)
    void sendsOnlyWhatChangedInLote(
            ShopField field, String ours, String agreed, String theirs, BigDecimal sale, String decision) {
        assertThat(Cases.worded(RULE.decide(Cases.comparison(field, ours, agreed, theirs, sale))))
                .isEqualTo(decision);
    }

    @ParameterizedTest
    @CsvSource({"11, true, held.undone", "11.001, true, held.undone", "11, false, held.unknown", "12, true, send 12"})
    void aWithheldValueIsHeldAndAnotherIsNot(String ours, boolean undone, String decision) {
        ShopField price = ShopField.PRICE;
        Agreement agreement = Cases.agreement(price, "10").withholding(Cases.value(price, "11 BRL"), undone);

        Decision decided = RULE.decide(
                new Comparison(price, Cases.value(price, ours), agreement, Cases.item(price, "10", null), Cases.SHOP));

        assertThat(Cases.worded(decided)).isEqualTo(decision);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # field | before | sent | shop now | sale | decision
              PRICE | 10     | 11   | 11       |      | send 10
              PRICE | 10     | 11   | 10       |      | agree
              PRICE | 10     | 11   | 13       |      | undo.changed
              PRICE | 10     | 11   | 11       | 10   | undo.sale
              PRICE |        | 11   | 11       |      | undo.had-none
              STOCK | -2     | 40   | 40       |      | send -2
              STOCK | 5      | 40   | 39       |      | undo.changed
              STOCK | 5      | 40   | n/a      |      | skip.counting.none
            """)
    void anUndoSendsTheEarlierValueWhereTheShopStillHasLotes(
            ShopField field, String before, String sent, String now, BigDecimal sale, String decision) {
        ShopItem item = Cases.item(field, now, sale);
        Agreement present = Cases.agreement(field, sent);
        FieldWrite write = new FieldWrite(
                field,
                item.ref(),
                Cases.value(field, before),
                Cases.value(field, sent),
                0,
                Cases.agreement(field, before),
                present);

        assertThat(Cases.worded(PublishUndoRule.decide(write, item, present, "BRL", false)))
                .isEqualTo(decision);
    }
}
