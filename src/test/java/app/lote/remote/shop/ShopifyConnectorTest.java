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
import app.lote.model.shop.remote.WriteResult;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopOutage.Kind;
import app.lote.remote.price.LookupPolicy;
import app.lote.remote.price.PriceLookups;
import app.lote.remote.price.SourceProbe;
import app.lote.testing.SettableClock;
import app.lote.testing.SourceBuilder;
import app.lote.testing.shop.MockBucket;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockShopify;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShopifyConnectorTest extends LocationsContract<MockShopify> {
    ShopifyConnectorTest() {
        super(new MockShopify());
    }

    @Test
    void goesAtThePaceOfItsAllowance() {
        shop.addMany(40);
        MockBucket bucket = shop.limit(2000, 200, 900);
        List<ShopItem> items = listAll(connector);

        writeAllAtOnce(connector, items);
        writeAllAtOnce(connector, items);

        assertThat(shop.throttles()).isZero();
        assertThat(shop.writes()).hasSize(80);
        assertThat(bucket.left()).as("points left unused").isLessThan(200);
    }

    @Test
    void closingEndsAWaitForTheAllowance() {
        shop.limit(2000, 1, 300);
        CompletableFuture<?> listing = CompletableFuture.runAsync(() -> connector.list(null));
        await().until(() -> shop.calls().size() == 2);

        connector.close();

        await().until(listing::isDone);
        assertThatThrownBy(listing::join).hasCauseInstanceOf(CancellationException.class);
        assertThat(shop.throttles()).isZero();
    }

    @Test
    void theTokenIsRenewedOnlyShortlyBeforeItEnds() {
        SettableClock clock = new SettableClock();
        try (ShopConnector allDay = ShopConnectors.open(shop.connection(), shop.secret(), clock)) {
            allDay.facts();
            assertThat(shop.tokensGiven()).isEqualTo(1);

            clock.advance(Duration.ofHours(23));
            allDay.facts();
            assertThat(shop.tokensGiven()).isEqualTo(2);
        }
    }

    @Test
    void aWriteIsAppliedOnceDespiteARevokedToken() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), null, 6);
        shop.revokeToken();

        connector.write(List.of(write));

        assertThat(shop.writes()).hasSize(1);
    }

    @Test
    void anOlderAppsFixedTokenWorks() {
        try (ShopConnector older = ShopConnectors.open(shop.connection(), MockShopify.FIXED_TOKEN, Clock.systemUTC())) {
            assertThat(older.facts().mayWrite()).isTrue();
        }
        assertThat(shop.tokensGiven()).isZero();
    }

    @Test
    void anAppThatIsNotInstalledIsNamed() {
        shop.installed = false;

        assertThatThrownBy(connector::facts).hasMessageContaining("Install the app");
    }

    @Test
    void aMissingScopeIsNamed() {
        shop.scopes.remove("read_locations");

        assertThatThrownBy(connector::facts).hasMessageContaining("permission: read_locations.");
        assertThatThrownBy(() -> connector.list(null)).hasMessageContaining("permission: read_locations.");
    }

    @Test
    void aSaleSinceTheReadingStopsOnlyThatStock() {
        shop.addMany(2);
        List<ItemWrite> writes =
                listAll(connector).stream().map(item -> writeOf(item, "11", 40)).toList();
        shop.item("P1").stock = 4;

        assertThat(connector.write(writes))
                .extracting(WriteResult::price, WriteResult::stock, WriteResult::error)
                .containsExactly(
                        tuple(new BigDecimal("11"), null, Message.of("connector.item.stock-moved")),
                        tuple(new BigDecimal("11"), new BigDecimal("40"), null));
        assertThat(shop.item("P1").stock).isEqualTo(4);
    }

    @Test
    void aFailureAfterTheStockWasSetDoesNotClaimThatNothingWas() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", 6);
        shop.scopes.remove("write_products");

        assertOutage(() -> connector.write(List.of(write)), Kind.BROKEN_OFF);
    }

    @Test
    void aBundlesStockIsNotSent() {
        shop.add("KIT", "10", 5).bundle = true;

        assertThat(item("KIT").counting()).isEqualTo(Counting.PARTS);
        assertThat(connector
                        .write(List.of(writeOf(item("KIT"), null, 6)))
                        .get(0)
                        .error())
                .isNotNull();
        assertThat(shop.calls()).noneMatch(call -> call.body().contains("mutation"));
    }

    @Test
    void anArchivedProductIsLeftOut() {
        shop.addMany(130);
        shop.items().forEach(item -> item.archived = true);
        shop.add("P1", "12", 5);

        assertThat(listAll(connector)).extracting(ShopItem::price).containsExactly(new BigDecimal("12"));
        assertThat(SourceProbe.test(ShopConnectors.priceSource("shop", shop.connection()), shop.secret(), "P1")
                        .quote())
                .isEqualTo(new Quote.Found(new BigDecimal("12"), null));
    }

    @Test
    void aSecurityRejectionIsWaitedOut() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", null);
        shop.failNext(1, 430);

        assertThat(assertOutage(() -> connector.write(List.of(write)), Kind.THROTTLED))
                .hasMessageContaining("status 430");
    }

    @ParameterizedTest
    @CsvSource({"1000.00, 1000", "10.500, 10.5"})
    void anAmountIsSentWithoutTrailingZeros(String price, String sent) {
        MockItem stored = shop.add("A", "10", 5);

        connector.write(List.of(writeOf(item("A"), price, null)));

        assertThat(stored.price).isEqualTo(sent);
    }

    @Test
    void aHugeStockIsNotSent() {
        shop.add("A", "10", 5);

        assertThat(connector
                        .write(List.of(writeOf(item("A"), null, Integer.MAX_VALUE)))
                        .get(0)
                        .error())
                .isNotNull();
        assertThat(shop.calls()).noneMatch(call -> call.body().contains("mutation"));
    }

    @ParameterizedTest
    @CsvSource({"30, 28, 28, 28", "30, 33, 33, 33", "20, 28, 28, 20", "20, 19, 30, 20", "0, 19, 19, 0"})
    void anIdleCompareAtPriceNeverBecomesASale(BigDecimal compareAt, String sent, String price, String compareAtAfter) {
        MockItem item = shop.add("A", "30", 5);
        shop.idleCompareAt.put(item.id, compareAt);

        connector.write(List.of(writeOf(item("A"), sent, null)));

        assertThat(item.sale).isNull();
        assertThat(item.price).isEqualByComparingTo(price);
        assertThat(shop.idleCompareAt.get(item.id)).isEqualByComparingTo(compareAtAfter);
    }

    @Test
    void aPriceUnderTheSalesEndsIt() {
        MockItem item = shop.add("A", "30", 5).onSaleFor("25");

        connector.write(List.of(writeOf(item("A"), "24", null)));

        assertThat(item.sale).isNull();
        assertThat(item.price).isEqualByComparingTo("24");
    }

    @Test
    void priceLookupsShareOneRequest() {
        shop.addMany(2);

        try (PriceLookups lookups = lookups()) {
            assertFindsTen(lookups, "P1", "P2");
        }

        assertThat(shop.calls())
                .filteredOn(call -> call.body().contains("P1"))
                .hasSize(1)
                .allMatch(call -> call.body().contains("P2"));
    }

    @Test
    void priceLookupsOutliveTheirToken() {
        shop.addMany(2);

        try (PriceLookups lookups = lookups()) {
            assertFindsTen(lookups, "P1");
            shop.revokeToken();
            assertFindsTen(lookups, "P2");
        }
    }

    @Test
    void aPriceSourceWithAWrongKeySaysSo() {
        PriceSource source = ShopConnectors.priceSource("shop", shop.connection());

        assertThat(SourceProbe.test(source, "wrong-id:wrong-secret", "A").toString())
                .contains("price.stop.unauthorized")
                .doesNotContain("wrong-");
    }

    private PriceLookups lookups() {
        PriceSource source = new SourceBuilder(ShopConnectors.priceSource("shop", shop.connection()))
                .rate(null)
                .build();
        return new PriceLookups(source, shop.secret(), new LookupPolicy(0, Instant.MAX, null), Clock.systemUTC());
    }

    private static void assertFindsTen(PriceLookups lookups, String... skus) {
        List<CompletableFuture<Quote>> quotes =
                Stream.of(skus).map(lookups::lookUp).toList();
        lookups.flush();
        assertThat(quotes).allMatch(quote -> quote.join().equals(new Quote.Found(BigDecimal.TEN, null)));
    }
}
