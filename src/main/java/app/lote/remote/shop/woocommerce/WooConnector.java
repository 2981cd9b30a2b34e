package app.lote.remote.shop.woocommerce;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteLimits.Trait;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** WooCommerce states no allowance. Four requests at once keep a small host busy without crowding out its customers. */
public final class WooConnector implements ShopConnector {
    private static final int MOST_DECIMALS = 20;
    private static final WriteLimits LIMITS = new WriteLimits(100, 4, Trait.ONLY_SIBLINGS, Trait.CLEARS_PRICE);

    private final ShopConnection connection;
    private final ShopHttp http;
    private final ShopErrors errors;
    private final WooApi api;
    private final WooReader reader;

    public WooConnector(ShopConnection connection, String secret, Clock clock) {
        if (!secret.contains(":")) {
            throw Failure.of(
                    Reason.UNAUTHORIZED,
                    "connector.invalid.key",
                    connection.kind().keyHint());
        }
        this.connection = connection;
        http = new ShopHttp(connection.address(), secret, LIMITS.callsAtOnce(), clock);
        errors = http.errors();
        api = new WooApi(http, secret, clock);
        reader = new WooReader(api, http, LIMITS.callsAtOnce());
    }

    @Override
    public ShopFacts facts() {
        ShopReply products = api.get("products", Map.of("per_page", "1", "_fields", "id"));
        int seen = errors.requireList(api.bodyOf(products, false)).size();
        List<JsonNode> settings = http.readAll(
                List.of("data/currencies/current", "settings/general/woocommerce_price_num_decimals"),
                path -> api.bodyOf(api.get(path, Map.of()), false));
        String currency = settings.get(0).at("code").text();
        long decimals = settings.get(1).at("value").whole(2);
        if (currency.isEmpty() || decimals < 0 || decimals > MOST_DECIMALS) {
            throw errors.unexpected();
        }
        errors.requireLocation(connection.location(), List.of());
        return new ShopFacts(
                currency, (int) decimals, products.number("X-WP-Total").orElse(seen), null, List.of());
    }

    @Override
    public ItemPage list(@Nullable String cursor) {
        return reader.list(cursor);
    }

    @Override
    public List<ShopItem> read(List<ItemRef> items) {
        return reader.read(items);
    }

    @Override
    public WriteLimits limits() {
        return LIMITS;
    }

    @Override
    public List<WriteResult> write(List<ItemWrite> writes) {
        if (writes.isEmpty()) {
            return List.of();
        }
        String parent = LIMITS.groupOf(writes.get(0).ref());
        // Some versions move a variation to whichever parent the address names.
        if (writes.stream().anyMatch(write -> !LIMITS.groupOf(write.ref()).equals(parent))) {
            throw new IllegalArgumentException("One call holds items of different parents");
        }
        JsonBody batch = JsonBody.ofWrite(
                Map.of("update", writes.stream().map(WooConnector::changeOf).toList()));
        ShopReply reply =
                api.post(parent.isEmpty() ? "products/batch" : "products/" + parent + "/variations/batch", batch);
        Map<String, JsonNode> shown = new HashMap<>();
        api.bodyOf(reply, true)
                .at("update")
                .items()
                .forEach(item -> shown.put(item.at("id").text(), item));
        return writes.stream().map(write -> resultOf(write.ref().id(), shown)).toList();
    }

    @Override
    public void close() {
        http.close();
    }

    /** An empty batch changes nothing, and is refused like any other if the key may only read. */
    @Override
    public @Nullable Message tryEmptyWrite() {
        ShopReply reply = api.post("products/batch", JsonBody.ofQuery(Map.of("update", List.of())));
        if (reply.status() == 401) {
            return errors.stop(Reason.UNAUTHORIZED, "read-only").message();
        }
        try {
            api.bodyOf(reply, false);
            return null;
        } catch (Failure refused) {
            return refused.message();
        }
    }

    /** WooCommerce checks nothing in a batch: it would read the price 1E+3 as 13. */
    private static Map<String, Object> changeOf(ItemWrite write) {
        Map<String, Object> change = new LinkedHashMap<>();
        change.put("id", Long.parseLong(write.ref().id()));
        if (write.price() != null) {
            change.put("regular_price", write.price().toPlainString());
        } else if (write.clearsPrice()) {
            change.put("regular_price", "");
        }
        if (write.stock() != null) {
            change.put("stock_quantity", write.stock().toBigInteger());
        }
        if (write.status() != null) {
            change.put("stock_status", WooItems.nameOf(write.status()));
        }
        return change;
    }

    private WriteResult resultOf(String id, Map<String, JsonNode> shown) {
        JsonNode item = shown.get(id);
        if (item == null) {
            throw ShopErrors.incomplete();
        }
        return item.at("error").isMissing()
                ? new WriteResult(
                        id, item.at("regular_price").decimal(), WooItems.countOf(item), WooItems.statusOf(item), null)
                : WriteResult.refused(
                        id, errors.refusal(item.at("error", "message").text()));
    }
}
