package app.lote.remote.shop.nuvemshop;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopOutage;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import okhttp3.HttpUrl;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** An item is a variant; even a plain product has one. */
public final class NuvemshopConnector implements ShopConnector {
    private static final int AT_ONCE = 4;
    private static final int MOST_VARIANTS_PER_CALL = 50;

    private static final int IDS_PER_REQUEST = 30;

    private final @Nullable String location;
    private final ShopHttp http;
    private final ShopErrors errors;
    private final NuvemshopApi api;
    private final NuvemshopReader reader;

    /** Nuvemshop may weigh a write by its size, so a throttle halves this, and each success wins a little back. */
    private final AtomicInteger variantsPerCall = new AtomicInteger(MOST_VARIANTS_PER_CALL);

    private @Nullable Store store;

    private record Store(String currency, NuvemshopItems items, List<ShopFacts.Location> locations) {}

    public NuvemshopConnector(ShopConnection connection, String token, Clock clock) {
        location = connection.location();
        http = new ShopHttp(connection.address(), token, AT_ONCE, clock);
        errors = http.errors();
        api = new NuvemshopApi(http, token);
        reader = new NuvemshopReader(api, errors);
    }

    @Override
    public ShopFacts facts() {
        Store known = store();
        long products = reader.count();
        return new ShopFacts(known.currency, ShopFacts.usualDecimalsOf(known.currency), products, known.locations);
    }

    @Override
    public ItemPage list(@Nullable String cursor) {
        return reader.list(cursor, items());
    }

    @Override
    public List<ShopItem> read(List<ItemRef> refs) {
        NuvemshopItems items = items();
        Set<String> wanted = refs.stream().map(ItemRef::id).collect(Collectors.toSet());
        List<String> owners = refs.stream().map(ItemRef::owner).distinct().toList();
        return http.readAll(ListUtils.partition(owners, IDS_PER_REQUEST), reader::byIds).stream()
                .flatMap(List::stream)
                .flatMap(product -> items.of(product).stream())
                .filter(item -> wanted.contains(item.id()))
                .toList();
    }

    @Override
    public int itemsWorthAPage() {
        return IDS_PER_REQUEST;
    }

    @Override
    public WriteLimits limits() {
        return new WriteLimits(variantsPerCall.get(), AT_ONCE);
    }

    @Override
    public List<WriteResult> write(List<ItemWrite> writes) {
        try {
            List<WriteResult> results = new NuvemshopWrite(api, errors, this::read).send(writes);
            variantsPerCall.updateAndGet(size -> Math.min(MOST_VARIANTS_PER_CALL, size + 1));
            return results;
        } catch (ShopOutage outage) {
            if (outage.kind() == ShopOutage.Kind.THROTTLED) {
                variantsPerCall.updateAndGet(size -> Math.max(1, size / 2));
            }
            throw outage;
        }
    }

    @Override
    public void close() {
        api.close();
    }

    /** An empty list changes nothing. It may be refused as invalid, but only after the scope was checked. */
    @Override
    public @Nullable Message tryEmptyWrite() {
        ShopReply reply = api.patch(NuvemshopWrite.BULK_PATH, JsonBody.ofQuery(List.of()));
        if (NuvemshopApi.lacksScope(reply)) {
            return errors.stop(Reason.UNAUTHORIZED, "scope", "write_products").message();
        }
        if (!reply.isSuccess() && reply.status() != 400 && reply.status() != 422) {
            api.bodyOf(reply, false);
        }
        return null;
    }

    private NuvemshopItems items() {
        Store known = store();
        if (location == null && known.locations.size() > 1) {
            throw errors.stop(Reason.BAD_SOURCE, "pick-location");
        }
        return known.items;
    }

    private synchronized Store store() {
        if (store == null) {
            JsonNode about = api.bodyOf(api.get("store", Map.of()), false);
            String currency = about.at("main_currency").text();
            if (currency.isEmpty()) {
                throw errors.unexpected();
            }
            // Nuvemshop asks for a link by which it can tell whose requests these are.
            Optional.ofNullable(HttpUrl.parse(
                            "https://" + about.at("original_domain").text()))
                    .ifPresent(http::useAsContact);
            NuvemshopItems items = new NuvemshopItems(about.at("main_language").text(), location);
            store = new Store(currency, items, locations(items));
        }
        return store;
    }

    /** A store with one location needs no scope for them. In one with more, such a key sees no stock to write to. */
    private List<ShopFacts.Location> locations(NuvemshopItems items) {
        ShopReply reply = api.get("locations", Map.of());
        if (NuvemshopApi.lacksScope(reply) && location != null) {
            throw errors.stop(Reason.UNAUTHORIZED, "scope", "read_locations");
        }
        List<ShopFacts.Location> locations = NuvemshopApi.lacksScope(reply) || NuvemshopApi.isEmptyList(reply)
                ? List.of()
                : errors.requireList(api.bodyOf(reply, false)).stream()
                        .map(place -> new ShopFacts.Location(place.at("id").text(), items.translated(place.at("name"))))
                        .toList();
        errors.requireLocation(location, locations);
        return locations;
    }
}
