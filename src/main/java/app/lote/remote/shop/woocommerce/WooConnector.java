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
import java.math.BigDecimal;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** WooCommerce states no allowance. Four requests at once keep a small host busy without crowding out its customers. */
public final class WooConnector implements ShopConnector {
    private static final int MOST_DECIMALS = 20;
    private static final WriteLimits LIMITS = new WriteLimits(100, 4, Trait.ONLY_SIBLINGS);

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
        api = new WooApi(http, "wc/v3/", secret, clock);
        reader = new WooReader(api, http, LIMITS.callsAtOnce());
    }

    @Override
    public ShopFacts facts() {
        ShopReply products = api.get("products", Map.of("per_page", "1", "_fields", "id"));
        int seen = errors.requireList(api.bodyOf(products, false)).size();
        if (seen > 1) {
            throw errors.ignoresQuery();
        }
        List<JsonNode> settings =
                http.readAll(List.of("data/currencies/current", "settings/general"), this::settingsAt);
        String currency = settings.get(0).at("code").text();
        long decimals = valueOf("price_num_decimals", settings.get(1)).whole(2);
        if (currency.isEmpty() || decimals < 0 || decimals > MOST_DECIMALS) {
            throw errors.unexpected();
        }
        errors.requireLocation(connection.location(), List.of());
        return new ShopFacts(
                currency,
                (int) decimals,
                products.number("X-WP-Total").orElse(seen),
                null,
                List.of(),
                addsTax(settings.get(1)),
                null);
    }

    @Override
    public ItemPage list(@Nullable String cursor) {
        return reader.list(cursor);
    }

    @Override
    public Optional<String> foundAddress() {
        return api.site();
    }

    @Override
    public Optional<ShopItem> joinTranslations(List<ShopItem> items) {
        return WooTranslations.join(items);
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
        return new WooWrite(api, reader, errors, writes).send();
    }

    /**
     * WooCommerce sets the selling price only when the regular price's text changes. So that is written in another way
     * first, such as 69.000, and then as it was.
     */
    @Override
    public void repairPrice(ShopItem item) {
        BigDecimal regular = item.price();
        BigDecimal otherText = regular == null ? item.strayPrice() : regular.setScale(regular.scale() + 1);
        write(List.of(ItemWrite.ofPrice(item.ref(), otherText, List.of())));
        write(List.of(ItemWrite.ofPrice(item.ref(), regular, List.of())));
    }

    @Override
    public void close() {
        http.close();
    }

    /** An empty batch changes nothing, and is refused like any other if the key may only read. */
    @Override
    public @Nullable Message tryEmptyWrite() {
        ShopReply reply = api.post("products/batch", JsonBody.ofQuery(Map.of("update", List.of())));
        try {
            api.bodyOf(reply, reply.status() == 401);
            return null;
        } catch (Failure refused) {
            return refused.message();
        }
    }

    private boolean addsTax(JsonNode general) {
        if (!valueOf("calc_taxes", general).text().equals("yes")) {
            return false;
        }
        JsonNode tax = settingsAt("settings/tax");
        return valueOf("prices_include_tax", tax).text().equals("no")
                && valueOf("tax_display_shop", tax).text().equals("incl");
    }

    /** Without the choices of each setting, which list every country and state. */
    private JsonNode settingsAt(String path) {
        return api.bodyOf(api.get(path, Map.of("_fields", "id,value,code")), false);
    }

    private JsonNode valueOf(String setting, JsonNode group) {
        return errors.requireList(group).stream()
                .filter(one -> one.at("id").text().equals("woocommerce_" + setting))
                .map(one -> one.at("value"))
                .findFirst()
                .orElse(JsonNode.MISSING);
    }
}
