package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.listAll;
import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.remote.connector.ShopConnector;
import app.lote.testing.shop.MockShop;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

/** For shops that keep stock at locations. */
abstract class LocationsContract<S extends MockShop> extends ConnectorContract<S> {
    LocationsContract(S shop) {
        super(shop);
    }

    @Test
    void readsTheStockOfThePickedLocation() {
        shop.addSecondLocation();
        shop.add("A", "10", 5).secondStock = 20;
        shop.add("B", "10", 5);

        try (ShopConnector depot = connectAt("2")) {
            assertThat(listAll(depot))
                    .extracting(item -> item.stock().count(), ShopItem::counting)
                    .containsExactly(tuple(new BigDecimal("20"), Counting.OWN), tuple(null, Counting.ELSEWHERE));
        }
    }

    @Test
    void writesOnlyTheStockOfThePickedLocation() {
        shop.addSecondLocation();
        shop.add("A", "10", 5).secondStock = 20;
        shop.add("B", "10", 5);

        try (ShopConnector depot = connectAt("2")) {
            depot.write(
                    listAll(depot).stream().map(item -> writeOf(item, null, 21)).toList());
        }

        assertThat(shop.items())
                .extracting(item -> item.stock, item -> item.secondStock)
                .containsExactly(tuple(5, 21), tuple(5, null));
    }

    @Test
    void severalLocationsNeedAChoice() {
        shop.addSecondLocation();

        assertThat(connector.facts().locations())
                .extracting(ShopFacts.Location::name)
                .containsExactly("Store", "Depot");
        assertThatThrownBy(() -> connector.list(null)).hasMessageContaining("pick one");
    }
}
