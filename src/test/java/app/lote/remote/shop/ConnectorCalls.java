package app.lote.remote.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopItem;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopOutage;
import app.lote.support.Threads;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;

/** Calls to a connector, as its tests make them. */
final class ConnectorCalls {
    private ConnectorCalls() {}

    static List<ShopItem> listAll(ShopConnector connector) {
        return listFrom(connector, null);
    }

    static List<ShopItem> listFrom(ShopConnector connector, @Nullable String cursor) {
        ItemPage page = connector.list(cursor);
        List<ShopItem> items = new ArrayList<>(page.items());
        if (page.next() != null) {
            items.addAll(listFrom(connector, page.next()));
        }
        return items;
    }

    static ShopItem itemOf(ShopConnector connector, String sku) {
        return listAll(connector).stream()
                .filter(item -> sku.equals(item.sku()))
                .findFirst()
                .orElseThrow();
    }

    static ItemWrite writeOf(ShopItem item, @Nullable String price, @Nullable Integer stock) {
        return new ItemWrite(
                item.ref(),
                price == null ? null : new BigDecimal(price),
                stock == null ? null : BigDecimal.valueOf(stock),
                item.stock().count(),
                false,
                null,
                List.of());
    }

    /** Raises each item's price in a call of its own, all on threads at once. */
    static void writeAllAtOnce(ShopConnector connector, List<ShopItem> items) {
        items.stream()
                .map(item -> CompletableFuture.runAsync(
                        () -> connector.write(List.of(writeOf(item, "11", null))),
                        work -> Threads.start("writer", work)))
                .toList()
                .forEach(CompletableFuture::join);
    }

    static ShopOutage assertOutage(ThrowingCallable call, ShopOutage.Kind kind) {
        ShopOutage outage = catchThrowableOfType(ShopOutage.class, call);
        assertThat(outage).isNotNull().extracting(ShopOutage::kind).isEqualTo(kind);
        return outage;
    }
}
