package app.lote.model.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.StockStatus;
import java.math.BigDecimal;
import java.util.List;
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
    @CsvSource({
        "11, UNDONE_PUBLISH, held.undone",
        "11.001, UNDONE_PULL, held.undone",
        "11, LOST_REPLY, held.unknown",
        "12, UNDONE_PUBLISH, send 12"
    })
    void onlyTheWithheldValueIsHeld(String ours, Agreement.Cause cause, String decision) {
        ShopField price = ShopField.PRICE;
        Agreement agreement = Cases.agreement(price, "10").withholding(Cases.value(price, "11 BRL"), cause);

        Decision decided = RULE.decide(new Comparison(
                price,
                Cases.stated(Cases.value(price, ours)),
                false,
                agreement,
                Cases.item(price, "10", null),
                Cases.SHOP));

        assertThat(Cases.worded(decided)).isEqualTo(decision);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # field | before | sent | shop now | sale | decision
              PRICE | 10     | 11   | 11       |      | send 10
              PRICE | 10     | 11   | 10       |      | agree
              PRICE | 10     | 11   | 13       |      | undo.changed
              PRICE | 10     | 11   | 11       | 10   | undo.sale
              PRICE |        | 11   | 11       |      | send null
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
                present,
                List.of());

        assertThat(Cases.worded(PublishUndoRule.decide(write, item, present, "BRL")))
                .isEqualTo(decision);
    }

    @ParameterizedTest
    @CsvSource({"30, 10, send 30", "30, 12, held.conflict", "0, 10, held.zero"})
    void anAcceptedPriceIsNotHeldForItsSize(String ours, String theirs, String decision) {
        ShopField price = ShopField.PRICE;
        OwnValues accepted = new OwnValues(Cases.value(price, ours), null, true, true, false, null, null);

        Decision decided = RULE.decide(new Comparison(
                price, accepted, false, Cases.agreement(price, "10"), Cases.item(price, theirs, null), Cases.SHOP));

        assertThat(Cases.worded(decided)).isEqualTo(decision);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # offers | restated | agreed | shop | decision
            10       | true     | 10     | 0    | send 10
            10       | true     | 10     | 10   | agree
            6        | true     | 10     | 2    | send 6
            10       | true     | never  | 2    | held.never-agreed
            10       | false    | 10     | 0    | agree
            6        | false    | 10     | 2    | agree
            6        | false    | 10     | 6    | agree
            6        | false    | 10     | 9    | send 6
            0        | false    | 10     | -1   | agree
            15       | false    | 10     | 10   | send 15
            15       | false    | 10     | 7    | send 12
            15       | false    | 10     | 15   | agree
            15       | false    | 10     | 40   | agree
            """)
    void onlyARestatedStockUndoesASale(String ours, boolean restated, String agreed, String theirs, String decision) {
        ShopField stock = ShopField.STOCK;

        Decision decided = RULE.decide(new Comparison(
                stock,
                Cases.supplied(ours),
                restated,
                Cases.agreement(stock, agreed),
                Cases.item(stock, theirs, null),
                Cases.SHOP));

        assertThat(Cases.worded(decided)).isEqualTo(decision);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # offers | restated | agreed       | shop         | decision
            0        | false    |              | IN_STOCK     | send out-of-stock
            0.5      | false    |              | IN_STOCK     | send out-of-stock
            0        | true     |              | OUT_OF_STOCK | nothing
            0        | true     |              | ON_BACKORDER | nothing
            0        | true     | OUT_OF_STOCK | OUT_OF_STOCK | nothing
            0        | false    | OUT_OF_STOCK | IN_STOCK     | agree
            0        | false    | IN_STOCK     | IN_STOCK     | nothing
            0        | true     | IN_STOCK     | IN_STOCK     | send out-of-stock
            3        | false    | OUT_OF_STOCK | OUT_OF_STOCK | send in-stock
                     | false    | OUT_OF_STOCK | OUT_OF_STOCK | send in-stock
            3        | true     |              | OUT_OF_STOCK | nothing
            3        | true     | IN_STOCK     | OUT_OF_STOCK | agree
            3        | true     | OUT_OF_STOCK | ON_BACKORDER | agree
            """)
    void anUncountedItemLosesOnlyLotesOwnMark(
            String ours, boolean restated, StockStatus agreed, StockStatus theirs, String decision) {
        ShopItem item = new ShopItem(
                new ItemRef("7", null, ""),
                "A",
                "Mug",
                null,
                null,
                null,
                BigDecimal.TEN,
                null,
                new ShopItem.Stock(ShopItem.Counting.NONE, null, theirs, true),
                true,
                null);
        Agreement agreement = agreed == null ? Agreement.NEVER : Agreement.on(ShopValues.of(agreed));

        Decision decided = RULE.decide(
                new Comparison(ShopField.STOCK_STATUS, Cases.supplied(ours), restated, agreement, item, Cases.SHOP));

        assertThat(Cases.worded(decided)).isEqualTo(decision);
    }
}
