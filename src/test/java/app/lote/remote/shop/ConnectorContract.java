package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.assertOutage;
import static app.lote.remote.shop.ConnectorCalls.itemOf;
import static app.lote.remote.shop.ConnectorCalls.listAll;
import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.model.shop.remote.WriteResult;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopOutage.Kind;
import app.lote.remote.price.SourceProbe;
import app.lote.support.Failure;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockShop;
import app.lote.testing.shop.MockShop.Write;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every connector promises. Each shop's test extends this with that shop's own traps. */
abstract class ConnectorContract<S extends MockShop> implements SalesContract {
    final S shop;
    final ShopConnector connector;

    ConnectorContract(S shop) {
        this.shop = shop;
        connector = shop.connect();
    }

    @AfterEach
    void close() {
        connector.close();
        shop.close();
    }

    @Override
    public MockShop shop() {
        return shop;
    }

    @Override
    public WriteResult write(ItemWrite write) {
        return connector.write(List.of(write)).get(0);
    }

    @Override
    public ShopItem item(String sku) {
        return itemOf(connector, sku);
    }

    ShopConnector connectAt(String location) {
        ShopConnection anywhere = shop.connection();
        return ShopConnectors.open(
                new ShopConnection(anywhere.kind(), anywhere.address(), location), shop.secret(), Clock.systemUTC());
    }

    @Test
    void tellsItsFacts() {
        shop.addMany(3);
        shop.addVariant("Tee", "S", "TEE-S", "30", 4);
        shop.addVariant("Tee", "M", "TEE-M", "30", 4);

        assertThat(connector.test())
                .extracting(ShopFacts::currency, ShopFacts::decimals, ShopFacts::products, ShopFacts::mayWrite)
                .containsExactly("BRL", 2, 4L, true);
    }

    @Test
    void testingTheKeyChangesNothing() {
        shop.addMany(3);

        connector.test();

        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void anEmptyShopHasNoItems() {
        assertThat(connector.facts().products()).isZero();
        assertThat(listAll(connector)).isEmpty();
    }

    @Test
    void aKeyThatOnlyReadsIsToldFromOneThatWrites() {
        shop.add("A", "10", 5);
        shop.makeKeyReadOnly();

        assertThat(connector.test().mayWrite()).isFalse();
        assertThatThrownBy(() -> connector.write(List.of(writeOf(item("A"), "11", null))))
                .isInstanceOf(Failure.class)
                .hasMessageMatching(".*(Read/Write|write_products).*");
    }

    @Test
    void aWrongKeyIsRefusedWithoutBeingShown() {
        try (ShopConnector wrong = ShopConnectors.open(shop.connection(), "wrong-id:wrong-secret", Clock.systemUTC())) {
            assertThatThrownBy(wrong::facts)
                    .hasMessageContaining("refused the key")
                    .hasMessageNotContaining("wrong-")
                    .hasNoCause();
        }
        assertThat(shop.calls()).noneMatch(call -> call.url().toString().contains("wrong-"));
    }

    @Test
    void aVariantIsReadWithAllItsFields() {
        shop.addVariant("Cup & Co", "Blue", "CUP-B", "30.50", 4).onSaleFor("25").barcode = "7891234567895";

        assertThat(item("CUP-B"))
                .usingRecursiveComparison()
                .ignoringFields("ref")
                .isEqualTo(new ShopItem(
                        item("CUP-B").ref(),
                        "CUP-B",
                        "Cup & Co - Blue",
                        "7891234567895",
                        "Bed & Bath",
                        "Acme",
                        new BigDecimal("30.50"),
                        List.of(new Sale(item("CUP-B").id(), new BigDecimal("25"), true)),
                        ShopItem.Stock.of(Counting.OWN, new BigDecimal("4"), false),
                        true,
                        null));
    }

    @Test
    void aVariantWithoutASkuHasNone() {
        shop.addVariant("Tee", "S", null, "30", null);

        assertThat(listAll(connector))
                .filteredOn(ShopItem::takesPrice)
                .extracting(ShopItem::sku, item -> item.stock().count(), ShopItem::counting)
                .containsExactly(tuple(null, null, Counting.NONE));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100, 150, 199, 240, 1003})
    void listsEveryItemOnce(int count) {
        shop.addMany(count);

        assertThat(listAll(connector)).extracting(ShopItem::sku).hasSize(count).doesNotHaveDuplicates();
        assertThat(shop.mostAtOnce()).isLessThanOrEqualTo(connector.limits().callsAtOnce());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 90})
    void deletionsDuringAListingHideNoOtherItem(int deleted) {
        shop.addMany(400);
        ItemPage first = connector.list(null);
        for (int number = 1; number <= deleted; number++) {
            shop.remove("P" + number);
        }

        List<ShopItem> seen = new ArrayList<>(first.items());
        seen.addAll(ConnectorCalls.listFrom(connector, first.next()));

        assertThat(seen).extracting(ShopItem::sku).hasSize(400).doesNotHaveDuplicates();
    }

    @Test
    void readsBackWhatIsStillThere() {
        shop.addMany(320);
        shop.addVariant("Tee", "S", "TEE-S", "30", 4);
        shop.addVariant("Tee", "M", "TEE-M", "30", 4);
        List<ShopItem> asked = listAll(connector).stream()
                .filter(item -> item.takesPrice() && !"TEE-M".equals(item.sku()))
                .toList();
        shop.remove("P7");
        shop.item("TEE-S").stock = 1;

        List<ShopItem> now = connector.read(asked.stream().map(ShopItem::ref).toList());

        assertThat(now).extracting(ShopItem::sku).hasSize(320).doesNotContain("P7", "TEE-M");
        assertThat(now)
                .extracting(ShopItem::name, item -> item.stock().count())
                .contains(tuple("Tee - S", BigDecimal.ONE));
    }

    @Test
    void writesOnlyTheValuesGiven() {
        shop.addMany(3);

        List<WriteResult> results = connector.write(List.of(
                writeOf(item("P1"), "1E+3", null), writeOf(item("P2"), null, 0), writeOf(item("P3"), "12.35", 7)));

        assertThat(shop.writes())
                .containsExactlyInAnyOrder(
                        new Write("P1", "price", new BigDecimal("1000")),
                        new Write("P2", "stock", BigDecimal.ZERO),
                        new Write("P3", "price", new BigDecimal("12.35")),
                        new Write("P3", "stock", new BigDecimal("7")));
        assertThat(results)
                .hasSize(3)
                .endsWith(new WriteResult(item("P3").id(), new BigDecimal("12.35"), new BigDecimal("7"), null, null));
    }

    @Test
    void aFullCallIsTaken() {
        int most = connector.limits().itemsPerCall();
        shop.addMany(most);

        connector.write(
                listAll(connector).stream().map(item -> writeOf(item, "11", 6)).toList());

        assertThat(shop.writes()).hasSize(2 * most);
    }

    @Test
    void neverTurnsCountingOn() {
        shop.add("A", "10", null);

        WriteResult result = write(writeOf(item("A"), "11", 7));

        assertThat(result.stock()).isNull();
        assertThat(shop.writes()).containsExactly(new Write("A", "price", new BigDecimal("11")));
    }

    @Test
    void aRefusedOrDeletedItemCostsOnlyItself() {
        shop.addMany(9);
        List<ItemWrite> writes =
                listAll(connector).stream().map(item -> writeOf(item, "11", 6)).toList();
        shop.item("P2").refuses = true;
        shop.remove("P8");

        List<WriteResult> results = connector.write(writes);

        assertThat(results)
                .filteredOn(result -> result.error() != null)
                .containsExactly(results.get(1), results.get(7))
                .allMatch(result -> result.price() == null && result.stock() == null);
        assertThat(shop.writes()).hasSize(14).doesNotHaveDuplicates();
    }

    @Test
    void aWriteWhoseReplyIsLostIsNotSentAgain() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), null, 40);
        shop.loseReplies(1, () -> shop.item("A").stock = 39);

        assertOutage(() -> connector.write(List.of(write)), Kind.REPLY_LOST);

        assertThat(shop.writes()).hasSize(1);
        assertThat(connector.read(List.of(write.ref())).get(0).stock().count()).isEqualByComparingTo("39");
    }

    @ParameterizedTest
    @ValueSource(ints = {408, 500, 502, 503, 504})
    void aGatewaysErrorLeavesAWriteInDoubt(int status) {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", null);
        int before = shop.calls().size();
        shop.failNext(9, status);

        assertOutage(() -> connector.write(List.of(write)), Kind.REPLY_LOST);
        assertThat(shop.calls()).hasSize(before + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 202, 408, 500, 502, 503, 504})
    void aPageInPlaceOfDataLeavesAReadingToBeRepeated(int status) {
        listAll(connector);
        shop.failNext(9, status);

        assertOutage(() -> connector.list(null), Kind.DOWN);
    }

    @Test
    void aWriteThatTimesOutMayStillLand() {
        MockItem stored = shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), null, 40);
        shop.host.timeOutNextWrite();

        assertOutage(() -> connector.write(List.of(write)), Kind.REPLY_LOST);
        shop.host.landLateWrites();
        assertThat(stored.stock).isEqualTo(40);
    }

    @Test
    void aHalfSavedItemShowsWhichValueArrived() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", 11);
        shop.host.breakOffNextWrite();

        assertOutage(() -> connector.write(List.of(write)), Kind.BROKEN_OFF);
        assertThat(List.of(item("A").price(), item("A").stock().count())).containsOnlyOnce(new BigDecimal("11"));
    }

    @Test
    void aCutOffReplyIsNeverTakenForAShortOne() {
        shop.addMany(9);
        ItemWrite write = writeOf(item("P1"), "11", null);
        shop.host.cutOffReplies(2);

        assertOutage(() -> connector.list(null), Kind.DOWN);
        assertOutage(() -> connector.write(List.of(write)), Kind.BROKEN_OFF);
    }

    @ParameterizedTest
    @ValueSource(ints = {151, 199, 450})
    void pagesThatRepeatFailTheListing(int count) {
        shop.addMany(count);
        shop.host.repeatsPages = true;

        assertThatThrownBy(() -> listAll(connector)).hasMessageContaining("repeats earlier replies");
    }

    @Test
    void aThrottledWriteSaysHowLongToWait() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", 6);
        shop.throttleNext(1);

        assertThat(assertOutage(() -> connector.write(List.of(write)), Kind.THROTTLED)
                        .retryAfter())
                .isPresent();
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aShopThatCannotBeReachedWasSentNothing() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", 6);
        shop.close();

        try (ShopConnector later = shop.connect()) {
            assertOutage(() -> later.write(List.of(write)), Kind.UNREACHABLE);
        }
    }

    @ParameterizedTest
    @CsvSource({"402, asks for payment", "403, firewall", "404, heck the address"})
    void aLastingRefusalNamesItsCause(int status, String cause) {
        shop.failNext(9, status);

        assertThatThrownBy(connector::facts).isInstanceOf(Failure.class).hasMessageContaining(cause);
    }

    @Test
    void aLocationThatTheShopLacksIsRefused() {
        try (ShopConnector elsewhere = connectAt("9")) {
            assertThatThrownBy(elsewhere::facts).hasMessageContaining("no location “9”");
        }
    }

    @Test
    void closingEndsACallThatIsUnderWay() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", null);
        shop.holdWrites();
        CompletableFuture<?> call = CompletableFuture.runAsync(() -> connector.write(List.of(write)));
        await().until(shop::isWriting);

        connector.close();

        await().until(call::isDone);
        assertThatThrownBy(call::join).hasCauseInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> connector.list(null)).isInstanceOf(CancellationException.class);
    }

    @Test
    void servesAsAPriceSourceWithTheSameSecret() {
        shop.add("PIPE 3/4\"", "30", 4).onSaleFor("25");
        shop.add("PIPE 3/4\" LONG", "40", 4);
        PriceSource source = ShopConnectors.priceSource("shop", shop.connection());

        assertThat(SourceProbe.test(source, shop.secret(), "PIPE 3/4\"").quote())
                .isEqualTo(new Quote.Found(new BigDecimal("30"), null));
        assertThat(SourceProbe.test(source, shop.secret(), "PIPE").quote()).isEqualTo(new Quote.Unknown());
    }
}
