package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.assertOutage;
import static app.lote.remote.shop.ConnectorCalls.itemOf;
import static app.lote.remote.shop.ConnectorCalls.listAll;
import static app.lote.remote.shop.ConnectorCalls.writeAllAtOnce;
import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.shop.remote.WriteResult;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.remote.price.LookupPolicy;
import app.lote.remote.price.PriceLookups;
import app.lote.remote.price.SourceProbe;
import app.lote.remote.shop.ShopOutage.Kind;
import app.lote.testing.SettableClock;
import app.lote.testing.shop.MockBucket;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockNuvemshop;
import app.lote.testing.shop.MockShop;
import app.lote.testing.shop.MockShopify;
import app.lote.testing.shop.MockWooCommerce;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** For shops that keep stock at locations. */
abstract class LocationsContract<S extends MockShop> extends ConnectorContract<S> {
    LocationsContract(S shop) {
        super(shop);
    }

    @Test
    void readsAndWritesTheStockOfThePickedLocationOnly() {
        shop.addSecondLocation();
        shop.add("A", "10", 5).secondStock = 20;
        shop.add("B", "10", 5);

        try (ShopConnector depot = connectAt("2")) {
            assertThat(listAll(depot))
                    .extracting(ShopItem::stock, ShopItem::counting)
                    .containsExactly(tuple(new BigDecimal("20"), Counting.OWN), tuple(null, Counting.ELSEWHERE));
            depot.write(listAll(depot).stream().map(item -> writeOf(item, null, 21)).toList());
        }

        assertThat(shop.items()).extracting(item -> item.stock, item -> item.secondStock).containsExactly(tuple(5, 21), tuple(5, null));
    }

    @Test
    void severalLocationsNeedAChoice() {
        shop.addSecondLocation();

        assertThat(connector.facts().locations()).extracting(ShopFacts.Location::name).containsExactly("Store", "Depot");
        assertThatThrownBy(() -> connector.list(null)).hasMessageContaining("pick one");
    }
}
