package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.assertOutage;
import static app.lote.remote.shop.ConnectorCalls.listAll;
import static app.lote.remote.shop.ConnectorCalls.writeAllAtOnce;
import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.model.source.Quote;
import app.lote.remote.connector.ShopOutage.Kind;
import app.lote.remote.price.SourceProbe;
import app.lote.support.Failure;
import app.lote.testing.shop.MockWooCommerce;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WooConnectorTest extends ConnectorContract<MockWooCommerce> {
    WooConnectorTest() {
        super(new MockWooCommerce());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void findsEveryVariationInAnyVersion(boolean old) {
        shop.old = old;
        for (int number = 0; number < 260; number++) {
            shop.addVariant("Tee " + number % 2, "Size " + number, "V" + number, "30", 4);
        }

        List<ShopItem> items = listAll(connector);

        assertThat(items)
                .hasSize(262)
                .filteredOn(item -> !item.takesPrice())
                .extracting(ShopItem::sku)
                .containsExactly("TEE 0", "TEE 1");
        assertThat(connector.read(items.stream().map(ShopItem::ref).toList()))
                .containsExactlyInAnyOrderElementsOf(items);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "2000000000"})
    void noPriceIsRoundedToAnImpossibleNumberOfDecimals(String decimals) {
        shop.settings.put("price_num_decimals", decimals);

        assertThatThrownBy(connector::facts).isInstanceOf(Failure.class);
    }

    @Test
    void aPageStaysSmallWhenProductsHaveManyVariations() {
        for (int number = 0; number < 4500; number++) {
            shop.addVariant("Tee " + number / 100, "Size " + number, "V" + number, "30", 4);
        }

        assertThat(connector.list(null).items()).hasSize(4040);
        assertThat(listAll(connector)).extracting(ShopItem::id).hasSize(4545).doesNotHaveDuplicates();
    }

    @Test
    void aCountThatTheParentKeepsIsNotTheVariations() {
        shop.parentStock = 9;
        shop.addVariant("Tee", "S", "TEE-S", "30", null);

        assertThat(listAll(connector))
                .extracting(ShopItem::counting, item -> item.stock().count())
                .containsExactly(tuple(Counting.OWN, new BigDecimal("9")), tuple(Counting.PARENT, null));
    }

    @Test
    void variationsOfTwoParentsNeverShareARequest() {
        shop.addVariant("Tee", "S", "TEE-S", "30", 4);
        shop.addVariant("Cap", "S", "CAP-S", "30", 4);
        List<ItemWrite> writes = List.of(writeOf(item("TEE-S"), "31", null), writeOf(item("CAP-S"), "31", null));

        assertThat(connector.write(writes)).hasSize(2).allMatch(result -> result.error() == null);
    }

    @Test
    void usesExactlyFourRequestsAtOnce() {
        shop.addMany(9);
        List<ShopItem> items = listAll(connector);
        shop.holdWrites();

        CompletableFuture<?> writing = CompletableFuture.runAsync(() -> writeAllAtOnce(connector, items));
        await().until(() -> shop.mostAtOnce() >= 4);
        shop.releaseWrites();
        writing.join();

        assertThat(shop.mostAtOnce()).isEqualTo(4);
        assertThat(shop.writes()).hasSize(9);
    }

    @Test
    void aHostThatDropsTheHeaderGetsASignatureInsteadOfTheSecret() {
        shop.dropsAuthorization = true;
        shop.add("A", "10", 5);

        connector.write(List.of(writeOf(item("A"), "11", null)));

        assertThat(shop.writes()).hasSize(1);
        assertThat(shop.calls())
                .hasSize(3)
                .noneMatch(call -> call.url().toString().contains("cs_"));
    }

    @Test
    void plainPermalinksAreNamed() {
        shop.apiRoot = "/index.php?rest_route=/";

        assertThatThrownBy(connector::facts).hasMessageContaining("Permalinks");
    }

    @Test
    void aPageInPlaceOfAWritesReplyLeavesItInDoubt() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", null);
        shop.failNext(1, 200);

        assertOutage(() -> connector.write(List.of(write)), Kind.REPLY_LOST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '<br />\n<b>Warning</b>: string[] in {closure}() at <b>/a.php</b><br />\n' | ''
            ''                                                                       | '\n<!-- Cached in 0.2 s [1] -->'
            '\uFEFF\uFEFF'                                                           | '\n\n'
            '<!-- {"db":3} -->'                                                      | '<b>Notice</b>: offset [] of "x'
            """)
    void whatPhpPrintsAroundAReplyIsPassedOver(String before, String after) {
        shop.add("A [\"}", "10", 5);
        shop.host.printAroundReplies(before, after);

        assertThat(connector.test().mayWrite()).isTrue();
        assertThat(connector
                        .write(List.of(writeOf(item("A [\"}"), "11", null)))
                        .get(0)
                        .price())
                .isEqualByComparingTo("11");
    }

    @Test
    void aCutOffReplyBeforeACommentIsNotReadInPart() {
        shop.addMany(9);
        shop.host.printAroundReplies("<b>Notice</b>\n", "\n<!-- cached -->");
        shop.host.cutOffReplies(1);

        assertOutage(() -> connector.list(null), Kind.DOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | <html><title>Back soon</title><script>x={"a":[]}</script></html> | the web page “Back soon”
            202 | <html><meta http-equiv="refresh" content="0;/captcha"></html>   | a check for bots
            200 | <b>Fatal error</b>: Allowed memory size exhausted in <b>a</b>    | Allowed memory size exhausted
            200 | [{"id":1,"variations":[]},{"id":2                                | cut off
            """)
    void aReplyThatIsNoDataNamesItsCause(int status, String text, String cause) {
        shop.failNext(9, status, text);

        assertThat(assertOutage(connector::facts, Kind.DOWN)).hasMessageContaining(cause);
    }

    @Test
    void anErrorKeepsItsStatusAfterANotice() {
        shop.failNext(9, 200, "Notice\n{\"code\":\"woocommerce_rest_authentication_error\",\"data\":{\"status\":401}}");

        assertThatThrownBy(connector::facts).hasMessageContaining("refused the key");
    }

    @ParameterizedTest
    @CsvSource({"calc_taxes, no", "prices_include_tax, yes", "tax_display_shop, excl"})
    void taxIsAddedOnlyIfAllThreeSettingsSaySo(String setting, String value) {
        shop.addTaxOnDisplay();
        assertThat(connector.facts().addsTax()).isTrue();

        shop.settings.put(setting, value);

        assertThat(connector.facts().addsTax()).isFalse();
    }

    @Test
    void aRedirectNamesTheShopsNewAddress() {
        shop.movedTo = "https://www.shop.invalid/loja";

        assertThatThrownBy(connector::facts).hasMessageContaining("redirects to https://www.shop.invalid/loja, and");
    }

    @Test
    void pagesThatRepeatEndWithoutATotalToo() {
        shop.addMany(150);
        shop.host.repeatsPages = true;
        shop.hidesTotals = true;

        assertThatThrownBy(() -> listAll(connector)).hasMessageContaining("repeats earlier replies");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCacheThatIgnoresTheQueryIsNamed(boolean listedFirst) {
        shop.addMany(3);
        shop.cacheIgnoresQuery = true;
        if (listedFirst) {
            listAll(connector);
        }

        assertThatThrownBy(() -> {
                    connector.facts();
                    listAll(connector);
                })
                .hasMessageContaining("cache");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDraftVariationIsFound(boolean old) {
        shop.old = old;
        shop.addVariant("Tee", "S", "TEE-S", "30", 4);
        shop.addVariant("Tee", "M", "TEE-M", "30", 4).draft = true;
        shop.addVariant("Cap", "M", "CAP-M", "30", 4).draft = true;

        assertThat(connector.read(List.of(item("TEE-M").ref(), item("CAP-M").ref())))
                .extracting(ShopItem::sku)
                .containsExactlyInAnyOrder("TEE-M", "CAP-M");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TEE-S", "TEE 1,5"})
    void aPricePluginChangesNoPriceThatIsRead(String sku) {
        shop.addVariant("Tee", "S", sku, "76.83", 4).onSaleFor("70");
        shop.priceFilter = new BigDecimal("0.8");

        assertThat(item(sku))
                .extracting(ShopItem::price, ShopItem::salePrice)
                .containsExactly(new BigDecimal("76.83"), new BigDecimal("70"));
        assertThat(connector
                        .write(List.of(writeOf(item(sku), "80", null)))
                        .get(0)
                        .price())
                .isEqualByComparingTo("80");
    }

    @Test
    void aPricePluginChangesNoPriceThatIsLookedUp() {
        shop.add("A", "30", 4);
        shop.priceFilter = new BigDecimal("0.8");

        assertThat(SourceProbe.test(ShopConnectors.priceSource("shop", shop.connection()), shop.secret(), "A")
                        .quote())
                .isEqualTo(new Quote.Found(new BigDecimal("30"), null));
    }
}
