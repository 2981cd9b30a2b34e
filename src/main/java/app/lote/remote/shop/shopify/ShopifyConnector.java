package app.lote.remote.shop.shopify;

import static app.lote.remote.shop.shopify.ShopifyQueries.POINTS_PER_QUERY;
import static app.lote.remote.shop.shopify.ShopifyQueries.globalId;
import static app.lote.remote.shop.shopify.ShopifyQueries.plainId;

import app.lote.model.shop.remote.FixedPrice;
import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteLimits.Trait;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** An item is a variant; even a plain product has one. */
public final class ShopifyConnector implements ShopConnector {
    /** One request may cost 1,000 points at most. */
    private static final int VARIANTS_PER_QUERY = 120;

    private static final WriteLimits LIMITS = new WriteLimits(50, 4, Trait.COMPARES_STOCK);
    private static final String READ_SCOPES = "read_products, read_inventory";

    /** Shopify has been seen to take the point before three decimals for a separator of thousands. */
    private static final int MOST_DECIMALS = 2;

    private final @Nullable String chosenLocation;
    private final ShopHttp http;
    private final ShopErrors errors;
    private final ShopifyApi api;
    private volatile @Nullable String location;

    public ShopifyConnector(ShopConnection connection, String secret, Clock clock) {
        chosenLocation = connection.location();
        http = new ShopHttp(connection.address(), secret, LIMITS.callsAtOnce(), clock);
        errors = http.errors();
        api = new ShopifyApi(http, secret, clock);
    }

    @Override
    public ShopFacts facts() {
        Set<String> granted = api
                .query(ShopifyQueries.SCOPES, Map.of(), POINTS_PER_QUERY, READ_SCOPES)
                .at("currentAppInstallation", "accessScopes")
                .items()
                .stream()
                .map(scope -> scope.at("handle").text())
                .collect(Collectors.toSet());
        String toRead = lacking(granted, "read_products", "read_inventory", "read_locations");
        if (!toRead.isEmpty()) {
            throw errors.stop(
                    Reason.UNAUTHORIZED,
                    "scope",
                    lacking(granted, "write_products", "write_inventory", "read_locations"));
        }
        String toWrite = lacking(granted, "write_products", "write_inventory");
        JsonNode shop = api.query(ShopifyQueries.SHOP, Map.of(), POINTS_PER_QUERY, READ_SCOPES);
        String currency = shop.at("shop", "currencyCode").text();
        return new ShopFacts(
                currency,
                Math.min(MOST_DECIMALS, ShopFacts.usualDecimalsOf(currency)),
                shop.at("productsCount", "count").whole(0),
                toWrite.isEmpty()
                        ? null
                        : errors.stop(Reason.UNAUTHORIZED, "scope", toWrite).message(),
                locations(),
                false,
                api.whyOutdated());
    }

    /** Shopify's own cursors end after 25,000 objects, so each page is a new search for the ids after the last one. */
    @Override
    public ItemPage list(@Nullable String cursor) {
        long after = cursor == null ? 0 : Long.parseLong(cursor);
        Map<String, ?> variables =
                Map.of("first", VARIANTS_PER_QUERY, "filter", "id:>" + after, "location", location());
        int points = pointsFor(VARIANTS_PER_QUERY) + VARIANTS_PER_QUERY * ShopifyQueries.POINTS_PER_BARCODE;
        JsonNode page =
                api.query(ShopifyQueries.LIST, variables, points, READ_SCOPES).at("productVariants");
        List<JsonNode> variants = errors.requireList(page.at("nodes"));
        long last = errors.requireAscending(
                after,
                variants.stream()
                        .map(variant -> plainId(variant.at("id").text()))
                        .toList());
        boolean more = page.at("pageInfo", "hasNextPage").isTrue();
        if (more && variants.isEmpty()) {
            throw errors.unexpected();
        }
        return new ItemPage(
                variants.stream()
                        .filter(ShopifyConnector::isCurrent)
                        .map(this::itemOf)
                        .toList(),
                more ? Long.toString(last) : null);
    }

    @Override
    public List<ShopItem> read(List<ItemRef> items) {
        List<String> ids = items.stream()
                .map(item -> globalId("ProductVariant", item.id()))
                .toList();
        String at = location();
        return http
                .readAll(
                        ListUtils.partition(ids, VARIANTS_PER_QUERY),
                        chunk -> api.query(
                                ShopifyQueries.READ,
                                Map.of("ids", chunk, "location", at),
                                pointsFor(chunk.size()),
                                READ_SCOPES))
                .stream()
                .flatMap(data -> errors.requireList(data.at("nodes")).stream())
                .filter(ShopifyConnector::isCurrent)
                .map(this::itemOf)
                .toList();
    }

    @Override
    public List<FixedPrice> fixedPrices() {
        return new PriceLists(api, errors).fixedPrices();
    }

    @Override
    public WriteLimits limits() {
        return LIMITS;
    }

    @Override
    public List<WriteResult> write(List<ItemWrite> writes) {
        return new ShopifyWrite(api, errors, location()).send(writes);
    }

    @Override
    public void close() {
        api.close();
    }

    /** A scope for writing includes the one for reading. */
    private static String lacking(Set<String> granted, String... needed) {
        return Stream.of(needed)
                .filter(scope -> !granted.contains(scope) && !granted.contains(scope.replace("read_", "write_")))
                .collect(Collectors.joining(", "));
    }

    /** An archived product is no longer sold, and its successor often has its SKU. */
    private static boolean isCurrent(JsonNode variant) {
        return !variant.isMissing() && !variant.at("product", "status").text().equals("ARCHIVED");
    }

    private static int pointsFor(int variants) {
        return POINTS_PER_QUERY + variants * ShopifyQueries.POINTS_PER_VARIANT;
    }

    private List<ShopFacts.Location> locations() {
        int points = POINTS_PER_QUERY + ShopifyQueries.MOST_LOCATIONS;
        JsonNode data = api.query(ShopifyQueries.LOCATIONS, Map.of(), points, "read_locations");
        List<ShopFacts.Location> locations = errors.requireList(data.at("locations", "nodes")).stream()
                .map(node -> new ShopFacts.Location(
                        plainId(node.at("id").text()), node.at("name").text()))
                .toList();
        errors.requireLocation(chosenLocation, locations);
        if (chosenLocation != null || locations.size() == 1) {
            location = globalId(
                    "Location",
                    chosenLocation != null ? chosenLocation : locations.get(0).id());
        }
        return locations;
    }

    private synchronized String location() {
        if (location == null) {
            locations();
        }
        String known = location;
        if (known == null) {
            throw errors.stop(Reason.BAD_SOURCE, "pick-location");
        }
        return known;
    }

    private ShopItem itemOf(JsonNode variant) {
        VariantPrices prices = VariantPrices.of(variant);
        if (prices == null) {
            throw errors.unexpected();
        }
        JsonNode product = variant.at("product");
        JsonNode inventory = variant.at("inventoryItem");
        BigDecimal stock = inventory
                .at("inventoryLevel", "quantities")
                .first()
                .at("quantity")
                .decimal();
        Counting counting = countingOf(variant, stock);
        boolean counted = counting == Counting.OWN;
        VariantDetail detail =
                new VariantDetail(prices, counted ? plainId(inventory.at("id").text()) : "");
        List<String> options = product.at("hasOnlyDefaultVariant").isTrue()
                ? List.of()
                : List.of(variant.at("title").text().split(" / ", -1));
        BigDecimal sale = prices.sale();
        String id = plainId(variant.at("id").text());
        return new ShopItem(
                new ItemRef(id, plainId(product.at("id").text()), detail.text()),
                variant.at("sku").textOrNull(),
                ShopItem.variantName(product.at("title").text(), options),
                variant.at("barcodes", "nodes").first().at("value").textOrNull(),
                product.at("productType").textOrNull(),
                product.at("vendor").textOrNull(),
                prices.regular(),
                sale == null ? List.of() : List.of(new Sale(id, sale, true)),
                ShopItem.Stock.of(
                        counting, stock, variant.at("inventoryPolicy").text().equals("CONTINUE")),
                true,
                null);
    }

    private static Counting countingOf(JsonNode variant, @Nullable BigDecimal stock) {
        if (variant.at("requiresComponents").isTrue()) {
            return Counting.PARTS;
        }
        if (!variant.at("inventoryItem", "tracked").isTrue()) {
            return Counting.NONE;
        }
        boolean active =
                variant.at("inventoryItem", "inventoryLevel", "isActive").isTrue();
        return active && stock != null ? Counting.OWN : Counting.ELSEWHERE;
    }
}
