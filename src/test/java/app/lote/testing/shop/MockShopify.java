package app.lote.testing.shop;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ShopKind;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import okhttp3.Call;
import org.jspecify.annotations.Nullable;

/** Shopify's Admin API. It tells queries apart by their names, and does not parse GraphQL. */
public final class MockShopify extends MockShop {
    public static final String FIXED_TOKEN = "shpat_0a1b2c3d4e";

    private static final Pattern SKU_TERM = Pattern.compile("sku:\"((?:[^\"\\\\]|\\\\.)*)\"");
    private static final long INVENTORY_IDS = 7_000_000;
    private static final int MOST_POINTS = 1000;
    private static final int LONGEST_LIST = 250;

    public final Set<String> scopes = ConcurrentHashMap.newKeySet();

    /** By variant: compare-at prices that are not above the price, and so make no sale. */
    public final Map<Long, BigDecimal> idleCompareAt = new ConcurrentHashMap<>();

    public volatile boolean installed = true;
    public volatile String servedVersion = "2026-10";

    private final Set<String> idempotencyKeys = new HashSet<>();
    private MockBucket bucket = new MockBucket(2_000_000, 100_000, 2_000_000);
    private int tokens;
    private final Set<String> validTokens = new HashSet<>(Set.of(FIXED_TOKEN));

    public MockShopify() {
        super(ShopKind.SHOPIFY);
        scopes.addAll(List.of("write_products", "write_inventory", "read_locations"));
    }

    @Override
    public String secret() {
        return "client91f2:shpss_5d6e7f80";
    }

    @Override
    public void makeKeyReadOnly() {
        scopes.removeAll(List.of("write_products", "write_inventory"));
        scopes.addAll(List.of("read_products", "read_inventory"));
    }

    /** The allowance is ample until this is called. */
    public synchronized MockBucket limit(int capacity, int perSecond, int available) {
        bucket = new MockBucket(capacity, perSecond, available);
        return bucket;
    }

    public synchronized int tokensGiven() {
        return tokens;
    }

    public synchronized void revokeToken() {
        validTokens.retainAll(Set.of(FIXED_TOKEN));
    }

    @Override
    Reply throttled(Call call) {
        return call.body().startsWith("{") ? error("THROTTLED", bucket.left() + 10) : new Reply(429, "Slow down");
    }

    @Override
    List<Long> writtenBy(Call call) {
        return !call.body().contains("mutation ")
                ? List.of()
                : Pattern.compile("(?:ProductVariant|InventoryItem)/(\\d+)")
                        .matcher(call.body())
                        .results()
                        .map(id -> Long.parseLong(id.group(1)) % INVENTORY_IDS)
                        .toList();
    }

    @Override
    Reply answer(Call call) {
        if (call.url().encodedPath().equals("/admin/oauth/access_token")) {
            return grant(call.body());
        }
        String given = call.headers().getFirst("X-Shopify-Access-Token");
        if (!validTokens.contains(given)) {
            return new Reply(401, object("errors", "Invalid API key or access token"));
        }
        if (!call.url().encodedPath().equals("/admin/api/2026-10/graphql.json")) {
            return new Reply(404, object("errors", "Not Found"));
        }
        String document = call.json().getAsJsonObject().get("query").getAsString();
        JsonObject variables = call.json().getAsJsonObject().getAsJsonObject("variables");
        return switch (document.split("[ (]", 3)[1]) {
            case "Scopes" -> charged(call, 2, "", this::granted);
            case "Shop" ->
                charged(
                        call,
                        2,
                        "read_products",
                        () -> object(
                                "shop",
                                object("currencyCode", "BRL"),
                                "productsCount",
                                object("count", byProduct().size())));
            case "Locations" -> charged(call, 2 + LONGEST_LIST, "read_locations", this::locations);
            case "List" ->
                charged(call, 2 + 8 * variables.get("first").getAsInt(), "read_inventory", () -> list(variables));
            case "Read" ->
                charged(call, 5 * variables.getAsJsonArray("ids").size(), "read_inventory", () -> read(variables));
            case "PriceLists", "FixedPrices" ->
                charged(call, 2, "read_products", () -> MockPriceLists.answer(items(), variables));
            case "PricesBySku" ->
                charged(
                        call,
                        102,
                        "read_products",
                        () -> search(variables.get("filter").getAsString()));
            case "SetPrices" ->
                charged(call, 10 * (variables.size() / 2), "write_products", () -> setPrices(document, variables));
            case "SetStock" ->
                isSafe(document, variables)
                        ? charged(call, 10, "write_inventory", () -> setStock(variables.getAsJsonObject("input")))
                        : error("BAD_REQUEST", 0);
            default -> error("undefinedField", 0);
        };
    }

    private Reply grant(String form) {
        String[] client = secret().split(":", 2);
        Set<String> expected =
                Set.of("grant_type=client_credentials", "client_id=" + client[0], "client_secret=" + client[1]);
        if (!installed || !expected.equals(Set.of(form.split("&")))) {
            return new Reply(400, object("error", installed ? "invalid_client" : "app_not_installed"));
        }
        String token = "shpat_given" + ++tokens;
        validTokens.add(token);
        return new Reply(200, object("access_token", token, "expires_in", 86399));
    }

    /** The bucket must hold all that a request could cost. A query gets back what it did not use. */
    private Reply charged(Call call, int points, String scope, Supplier<Object> work) {
        if (points > MOST_POINTS) {
            return error("MAX_COST_EXCEEDED", points);
        }
        if (!scope.isEmpty() && !scopes.contains(scope) && !scopes.contains(scope.replace("read_", "write_"))) {
            return error("ACCESS_DENIED", points);
        }
        if (!bucket.take(points)) {
            return overAllowance(call);
        }
        int spent = call.body().contains("mutation ") ? points : (points + 1) / 2;
        bucket.refund(points - spent);
        return new Reply(
                200,
                object("data", work.get(), "extensions", cost(points, spent)),
                Map.of("X-Shopify-API-Version", servedVersion));
    }

    private Reply error(String code, int points) {
        Object error = object("message", "Refused: " + code, "extensions", object("code", code));
        return new Reply(200, object("errors", List.of(error), "extensions", cost(points, null)));
    }

    private Object cost(int requested, @Nullable Integer actual) {
        Object status = object(
                "maximumAvailable",
                (double) bucket.capacity,
                "currentlyAvailable",
                bucket.left(),
                "restoreRate",
                (double) bucket.perSecond);
        return object(
                "cost", object("requestedQueryCost", requested, "actualQueryCost", actual, "throttleStatus", status));
    }

    private Object granted() {
        List<?> handles = scopes.stream().map(scope -> object("handle", scope)).toList();
        return object("currentAppInstallation", object("accessScopes", handles));
    }

    private Object locations() {
        List<?> all = List.of(
                object("id", "gid://shopify/Location/1", "name", "Store"),
                object("id", "gid://shopify/Location/2", "name", "Depot"));
        return object("locations", object("nodes", all.subList(0, twoLocations ? 2 : 1)));
    }

    private Object list(JsonObject variables) {
        int size = variables.get("first").getAsInt();
        long after = host.repeatsPages
                ? 0
                : Long.parseLong(variables.get("filter").getAsString().substring("id:>".length()));
        Map<Long, MockItem> rest = items.tailMap(after, false);
        List<Object> nodes = rest.values().stream()
                .limit(size)
                .map(item -> variant(item, isSecond(variables.get("location"))))
                .toList();
        return object("productVariants", object("nodes", nodes, "pageInfo", object("hasNextPage", rest.size() > size)));
    }

    private Object read(JsonObject variables) {
        List<@Nullable Object> nodes = new ArrayList<>();
        for (JsonElement id : variables.getAsJsonArray("ids")) {
            MockItem item = items.get(numberOf(id));
            nodes.add(item == null ? null : variant(item, isSecond(variables.get("location"))));
        }
        return object("nodes", nodes);
    }

    /** A search also finds the SKUs that only begin with the text. */
    private Object search(String filter) {
        List<String> asked = SKU_TERM.matcher(filter)
                .results()
                .map(term -> term.group(1).replaceAll("\\\\(.)", "$1"))
                .toList();
        List<Object> nodes = items.values().stream()
                .filter(item -> asked.stream().anyMatch(requireNonNullElse(item.sku, "")::startsWith))
                .filter(item -> !item.archived || !filter.endsWith(") AND -product_status:ARCHIVED"))
                .limit(100)
                .map(item -> variant(item, false))
                .toList();
        return object("productVariants", object("nodes", nodes));
    }

    private Object variant(MockItem item, boolean second) {
        Integer stock = second ? item.secondStock : item.stock;
        Object level =
                object("isActive", true, "quantities", List.of(object("quantity", requireNonNullElse(stock, 0))));
        Map<String, @Nullable Object> view = object("id", "gid://shopify/ProductVariant/" + item.id, "sku", item.sku);
        view.putAll(object(
                "barcodes",
                object("nodes", item.barcode == null ? List.of() : List.of(object("value", item.barcode))),
                "title",
                requireNonNullElse(item.option, "Default Title")));
        view.putAll(
                object("requiresComponents", item.bundle, "inventoryPolicy", item.backorders ? "CONTINUE" : "DENY"));
        view.putAll(object(
                "price", text(requireNonNullElse(item.sale, item.price)), "compareAtPrice", text(compareAt(item))));
        view.put(
                "product",
                object(
                        "id",
                        "gid://shopify/Product/" + item.product,
                        "title",
                        item.name,
                        "productType",
                        "Bed & Bath",
                        "vendor",
                        "Acme",
                        "status",
                        item.archived ? "ARCHIVED" : "ACTIVE",
                        "hasOnlyDefaultVariant",
                        item.option == null));
        view.put(
                "inventoryItem",
                object(
                        "id",
                        "gid://shopify/InventoryItem/" + (INVENTORY_IDS + item.id),
                        "tracked",
                        item.stock != null,
                        "inventoryLevel",
                        second && stock == null ? null : level));
        return view;
    }

    private @Nullable BigDecimal compareAt(MockItem item) {
        return item.sale != null ? item.price : idleCompareAt.get(item.id);
    }

    private Object setPrices(String document, JsonObject variables) {
        Map<String, Object> payloads = new HashMap<>();
        for (int at = 0; variables.has("product" + at); at++) {
            List<Object> errors = new ArrayList<>();
            Map<MockItem, JsonObject> sound = new HashMap<>();
            List<JsonElement> changes =
                    variables.getAsJsonArray("variants" + at).asList();
            for (int index = 0; index < changes.size(); index++) {
                JsonObject change = changes.get(index).getAsJsonObject();
                MockItem item = items.get(numberOf(change.get("id")));
                if (item == null || item.refuses || item.product != numberOf(variables.get("product" + at))) {
                    errors.add(object("field", List.of("variants", "" + index, "id"), "message", "Not possible."));
                } else {
                    sound.put(item, change);
                }
            }
            if (!errors.isEmpty() && !document.contains("allowPartialUpdates: true")) {
                sound.clear();
            }
            sound.forEach(this::setPrice);
            List<Object> shown =
                    sound.keySet().stream().map(item -> variant(item, false)).toList();
            payloads.put("p" + at, object("productVariants", shown, "userErrors", errors));
        }
        return payloads;
    }

    /** The price is what the customer pays, so writing a regular price to it ends a sale. */
    private void setPrice(MockItem item, JsonObject change) {
        if (item.ignoresWrites) {
            return;
        }
        BigDecimal paid =
                change.has("price") ? change.get("price").getAsBigDecimal() : requireNonNullElse(item.sale, item.price);
        BigDecimal compareAt = change.has("compareAtPrice") ? decimal(change.get("compareAtPrice")) : compareAt(item);
        idleCompareAt.remove(item.id);
        item.price = compareAt == null ? paid : paid.max(compareAt);
        item.sale = paid.compareTo(item.price) < 0 ? paid : null;
        if (compareAt != null && item.sale == null) {
            idleCompareAt.put(item.id, compareAt);
        }
        took(item, "price", item.price);
    }

    /** The schema demands neither the key nor the comparison, but the shop does. */
    private boolean isSafe(String document, JsonObject variables) {
        return document.contains("@idempotent(key: $key)")
                && idempotencyKeys.add(variables.get("key").getAsString())
                && variables.getAsJsonObject("input").getAsJsonArray("quantities").asList().stream()
                        .allMatch(quantity -> quantity.getAsJsonObject().has("changeFromQuantity"));
    }

    /** One error rejects them all. */
    private Object setStock(JsonObject input) {
        List<Object> errors = new ArrayList<>();
        List<Runnable> changes = new ArrayList<>();
        List<JsonElement> quantities = input.getAsJsonArray("quantities").asList();
        for (int index = 0; index < quantities.size(); index++) {
            JsonObject change = quantities.get(index).getAsJsonObject();
            MockItem item = items.get(numberOf(change.get("inventoryItemId")) - INVENTORY_IDS);
            boolean second = isSecond(change.get("locationId"));
            BigDecimal from = decimal(change.get("changeFromQuantity"));
            List<String> field = List.of("input", "quantities", "" + index, "quantity");
            if (item == null || item.refuses || item.bundle) {
                errors.add(object("code", "INVALID_INVENTORY_ITEM", "field", field, "message", "Not possible."));
            } else if (from != null && !Objects.equals(from.intValue(), second ? item.secondStock : item.stock)) {
                errors.add(object("code", "CHANGE_FROM_QUANTITY_STALE", "field", field, "message", "Stale."));
            } else {
                changes.add(() -> setStock(item, second, change.get("quantity").getAsInt()));
            }
        }
        if (errors.isEmpty()) {
            changes.forEach(Runnable::run);
        }
        Object group = errors.isEmpty() ? object("id", "gid://shopify/InventoryAdjustmentGroup/1") : null;
        return object("inventorySetQuantities", object("inventoryAdjustmentGroup", group, "userErrors", errors));
    }

    private static boolean isSecond(JsonElement location) {
        return location.getAsString().equals("gid://shopify/Location/2");
    }

    private static @Nullable BigDecimal decimal(JsonElement value) {
        return value.isJsonNull() ? null : value.getAsBigDecimal();
    }

    private static long numberOf(JsonElement globalId) {
        return Long.parseLong(globalId.getAsString().replaceFirst("gid://shopify/\\w+/", ""));
    }
}
