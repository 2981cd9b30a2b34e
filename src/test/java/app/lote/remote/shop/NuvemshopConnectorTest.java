package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.assertOutage;
import static app.lote.remote.shop.ConnectorCalls.listAll;
import static app.lote.remote.shop.ConnectorCalls.writeAllAtOnce;
import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopOutage.Kind;
import app.lote.testing.shop.MockBucket;
import app.lote.testing.shop.MockNuvemshop;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NuvemshopConnectorTest extends LocationsContract<MockNuvemshop> {
    NuvemshopConnectorTest() {
        super(new MockNuvemshop());
    }

    @Test
    void goesAtThePaceOfItsAllowance() {
        shop.addMany(30);
        MockBucket bucket = shop.limit(10, 12);

        writeAllAtOnce(connector, listAll(connector));

        assertThat(shop.throttles()).isZero();
        assertThat(shop.writes()).hasSize(30);
        assertThat(bucket.left()).as("requests left unused").isLessThan(10);
    }

    @Test
    void callsShrinkAfterAThrottle() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", null);
        shop.throttleNext(1);

        assertOutage(() -> connector.write(List.of(write)), Kind.THROTTLED);

        assertThat(connector.limits().itemsPerCall()).isEqualTo(25);
    }

    @Test
    void aShortPageIsNotTheLast() {
        shop.addMany(40);
        shop.longestPage = 7;

        List<ShopItem> items = listAll(connector);

        assertThat(connector.read(items.stream().map(ShopItem::ref).toList())).hasSize(40);
    }

    @Test
    void aNegativeStockIsRefusedWithoutCostingThePrice() {
        shop.add("A", "10", 5);

        assertThat(connector.write(List.of(writeOf(item("A"), "11", -2))))
                .extracting(WriteResult::price, WriteResult::stock, WriteResult::error)
                .containsExactly(tuple(
                        new BigDecimal("11"), null, Message.of("connector.item.stock-range", new BigDecimal("-2"))));
    }

    @Test
    void aRefusalCarriesTheShopsReason() {
        shop.add("A", "10", 5).refuses = true;

        assertThat(connector
                        .write(List.of(writeOf(item("A"), "11", null)))
                        .get(0)
                        .error())
                .isEqualTo(Message.of("connector.item.refused-because", "Not possible."));
    }

    @Test
    void withoutTheScopeForLocationsASumIsNeverTakenForAStock() {
        shop.mayReadLocations = false;
        shop.addSecondLocation();
        shop.add("ONE", "10", 5);
        shop.add("TWO", "10", 5).secondStock = 3;

        assertThat(listAll(connector)).extracting(ShopItem::counting).containsExactly(Counting.OWN, Counting.ELSEWHERE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"newest first", "by name", "one old product last"})
    void everyProductIsListedOnceInAnyOrder(String order) {
        shop.addMany(400);
        shop.order = switch (order) {
            case "newest first" -> Comparator.comparing(item -> -item.id);
            case "by name" -> Comparator.comparing(item -> item.name);
            default -> Comparator.comparing(item -> "P130".equals(item.sku));
        };

        assertThat(listAll(connector)).extracting(ShopItem::sku).hasSize(400).doesNotHaveDuplicates();
    }

    @Test
    void aDeletionAheadOfTheListingHidesNoOtherProduct() {
        shop.addMany(400);
        ItemPage first = connector.list(null);
        shop.remove("P300");

        assertThat(ConnectorCalls.listFrom(connector, first.next()))
                .hasSize(399 - first.items().size());
    }

    @Test
    void aStoreThatKnowsNoKitsIsListed() {
        shop.addMany(2);
        shop.knowsKits = false;

        assertThat(listAll(connector)).hasSize(2);
    }

    @Test
    void theUserAgentLinksToTheStore() {
        listAll(connector);

        assertThat(shop.calls().get(shop.calls().size() - 1).headers().getFirst("User-Agent"))
                .isEqualTo("Lote (https://loja.shop.invalid/)");
    }

    @Test
    void aStockThatTheShopOnlySaysItTookIsNotShownAsTaken() {
        shop.add("A", "10", 5).ignoresWrites = true;

        assertThat(write(writeOf(item("A"), null, 40)).stock()).isEqualByComparingTo("5");
    }

    @Test
    void aSaleRightAfterAWriteDoesNotHideThatItArrived() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), null, 40);
        shop.afterNextRequest(() -> shop.item("A").stock = 39);

        assertThat(write(write).stock()).isEqualByComparingTo("40");
    }
}
