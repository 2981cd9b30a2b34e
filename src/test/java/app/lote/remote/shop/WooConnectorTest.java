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
import app.lote.remote.connector.ShopOutage.Kind;
import app.lote.support.Failure;
import app.lote.testing.shop.MockWooCommerce;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
        shop.decimals = decimals;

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
    void variationsOfTwoParentsNeverShareACall() {
        shop.addVariant("Tee", "S", "TEE-S", "30", 4);
        shop.addVariant("Cap", "S", "CAP-S", "30", 4);
        List<ItemWrite> writes = List.of(writeOf(item("TEE-S"), "31", null), writeOf(item("CAP-S"), "31", null));

        assertThatThrownBy(() -> connector.write(writes)).isInstanceOf(IllegalArgumentException.class);
        assertThat(shop.writes()).isEmpty();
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
        shop.plainPermalinks = true;

        assertThatThrownBy(connector::facts).hasMessageContaining("Permalinks");
        assertThat(shop.calls()).hasSize(1);
    }

    @Test
    void aPageInPlaceOfProductsIsNotAnEmptyShop() {
        shop.failNext(1, 200);

        assertThatThrownBy(() -> connector.list(null)).hasMessageContaining("Permalinks");
    }

    @Test
    void aPageInPlaceOfAWritesReplyLeavesItInDoubt() {
        shop.add("A", "10", 5);
        ItemWrite write = writeOf(item("A"), "11", null);
        shop.failNext(1, 200);

        assertOutage(() -> connector.write(List.of(write)), Kind.REPLY_LOST);
    }
}
