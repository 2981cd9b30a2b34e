package app.lote.testing.shop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ShopKind;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.Call;
import org.jspecify.annotations.Nullable;

/** Nuvemshop's API. Its variants' ids differ from their products', and its pages are smaller than was asked. */
public final class MockNuvemshop extends MockShop {
    private static final String STORE = "/2025-03/4711/";
    private static final int SECONDS_TO_DRAIN = 20;
    private static final long PRODUCT_IDS = 5_000_000;

    public volatile int longestPage = 120;
    public volatile boolean mayReadLocations = true;
    public volatile boolean knowsKits = true;

    /** Of the products in every list. */
    public volatile Comparator<MockItem> order = Comparator.comparing(item -> item.product);

    private MockBucket bucket = new MockBucket(400_000, 20_000, 400_000);

    public MockNuvemshop() {
        super(ShopKind.NUVEMSHOP);
    }

    @Override
    public String address() {
        return super.address() + STORE;
    }

    @Override
    public String secret() {
        return "61181d08b7e3c9";
    }

    /** The allowance is ample until this is called. */
    public synchronized MockBucket limit(int perSecond, int available) {
        bucket = new MockBucket(perSecond * SECONDS_TO_DRAIN, perSecond, available);
        return bucket;
    }

    @Override
    Reply throttled(Call call) {
        return withFigures(error(429, "Too Many Requests"));
    }

    @Override
    List<Long> writtenBy(Call call) {
        return changesOf(call).stream()
                .map(change -> change.get("id").getAsLong())
                .toList();
    }

    @Override
    Reply answer(Call call) {
        if (!requireNonNullElse(call.headers().getFirst("User-Agent"), "").matches("Lote \\(https?://.+\\)")) {
            return error(400, "Name the app in User-Agent");
        }
        if (!("Bearer " + secret()).equals(call.headers().getFirst("Authorization"))
                || !call.url().encodedPath().startsWith(STORE)) {
            return error(401, "Invalid access token");
        }
        return bucket.take(1) ? withFigures(route(call)) : overAllowance(call);
    }

    private Reply route(Call call) {
        String path = call.url().encodedPath().substring(STORE.length());
        if (path.startsWith("products/sku/")) {
            String sku = call.url().pathSegments().get(call.url().pathSize() - 1);
            return byProduct().values().stream()
                    .filter(own -> own.stream().anyMatch(item -> sku.equals(item.sku)))
                    .findFirst()
                    .map(own -> new Reply(200, product(own)))
                    .orElse(error(404, "Not Found"));
        }
        if (call.method().equals("PATCH") && path.endsWith("/variants")) {
            return patchVariants(call);
        }
        return switch (call.method() + " " + path) {
            case "GET store" ->
                new Reply(
                        200,
                        object("main_currency", "BRL", "main_language", "pt", "original_domain", "loja.shop.invalid"));
            case "GET locations" -> locations();
            case "GET products" -> products(call);
            case "PATCH products/stock-price" -> readOnly ? error(403, "Missing required scope") : patch(call);
            default -> new Reply(404, "<html>Not found</html>");
        };
    }

    private Reply withFigures(Reply reply) {
        Map<String, Object> headers = new HashMap<>(reply.headers());
        headers.put("X-Rate-Limit-Limit", bucket.capacity);
        headers.put("X-Rate-Limit-Remaining", bucket.left());
        headers.put("X-Rate-Limit-Reset", 1000L * (bucket.capacity - bucket.left()) / bucket.perSecond);
        return new Reply(reply.status(), reply.body(), headers);
    }

    private Reply locations() {
        List<?> all = List.of(object("id", "1", "name", names("Store")), object("id", "2", "name", names("Depot")));
        return mayReadLocations
                ? new Reply(200, all.subList(0, twoLocations ? 2 : 1))
                : error(403, "Missing required scope");
    }

    private Reply products(Call call) {
        String only = call.query("ids", "");
        List<Long> wanted = only.isEmpty() ? List.of() : ids(only);
        int size = Integer.parseInt(call.query("per_page", "30"));
        if (wanted.size() > 30
                || size > 200
                || (!knowsKits && call.query("fields", "").contains("is_kit"))) {
            return error(422, "Too many");
        }
        List<List<MockItem>> found = byProduct()
                .tailMap(Long.parseLong(host.repeatsPages ? "0" : call.query("since_id", "0")) - PRODUCT_IDS, false)
                .values()
                .stream()
                .filter(own -> wanted.isEmpty() || wanted.contains(PRODUCT_IDS + own.get(0).product))
                .sorted(Comparator.comparing(own -> own.get(0), order))
                .toList();
        int length = Math.min(size, longestPage);
        int skipped = (Integer.parseInt(call.query("page", "1")) - 1) * length;
        if (found.size() <= skipped) {
            return error(404, "Last page is 0");
        }
        List<Object> page =
                found.stream().skip(skipped).limit(length).map(this::product).toList();
        return new Reply(200, page, Map.of("X-Total-Count", found.size()));
    }

    private Object product(List<MockItem> own) {
        MockItem first = own.get(0);
        List<?> categories = List.of(object("name", names("Bed & Bath")));
        return object(
                "id",
                PRODUCT_IDS + first.product,
                "name",
                names(first.name),
                "brand",
                "Acme",
                "is_kit",
                first.bundle,
                "categories",
                categories,
                "variants",
                own.stream().map(this::variant).toList());
    }

    private Object variant(MockItem item) {
        List<Object> levels = new ArrayList<>(List.of(object("location_id", "1", "stock", item.stock)));
        if (item.secondStock != null) {
            levels.add(object("location_id", "2", "stock", item.secondStock));
        }
        Integer stock = item.stock;
        Map<String, @Nullable Object> view = object("id", item.id, "sku", item.sku, "barcode", item.barcode);
        view.putAll(object(
                "price",
                item.unpriced ? null : text(item.price),
                "promotional_price",
                text(item.sale),
                "inventory_levels",
                levels));
        view.putAll(object(
                "stock_management",
                stock != null,
                "stock",
                stock == null ? null : stock + requireNonNullElse(item.secondStock, 0)));
        view.put("values", item.option == null ? List.of() : List.of(names(item.option)));
        return view;
    }

    private static Object names(String name) {
        return object("es", "Otro nombre", "pt", name);
    }

    /** One bad value fails the request, and the reply does not say whose it is. */
    private Reply patch(Call call) {
        if (!requireNonNullElse(call.headers().getFirst("Content-Type"), "").startsWith("application/json")) {
            return error(415, "Unsupported Media Type");
        }
        List<JsonObject> changes = changesOf(call);
        if (changes.stream()
                .anyMatch(change -> !items.containsKey(change.get("id").getAsLong()))) {
            return error(404, "Variant not found");
        }
        if (changes.isEmpty() || changes.size() > 50 || changes.stream().anyMatch(this::isInvalid)) {
            return new Reply(
                    422, object("code", 422, "description", "Validation error", "price", List.of("Not possible.")));
        }
        List<Object> results = new ArrayList<>();
        for (JsonObject change : changes) {
            MockItem item = itemOf(change);
            if (change.has("price") && !item.ignoresWrites) {
                item.unpriced = false;
                item.price = change.get("price").getAsBigDecimal();
                took(item, "price", item.price);
            }
            // Any number turns counting on.
            levelsOf(change).stream()
                    .filter(level -> !item.ignoresWrites)
                    .forEach(level -> setStock(
                            item,
                            level.has("location_id") && level.get("location_id").getAsInt() == 2,
                            level.get("stock").getAsInt()));
            results.add(object(
                    "id", PRODUCT_IDS + item.product, "variants", List.of(object("id", item.id, "success", true))));
        }
        return new Reply(200, results);
    }

    private Reply patchVariants(Call call) {
        List<Object> shown = new ArrayList<>();
        for (JsonObject change : changesOf(call)) {
            MockItem item = itemOf(change);
            JsonElement sale = change.get("promotional_price");
            item.sale = sale.isJsonNull() ? null : sale.getAsBigDecimal();
            item.unpriced = change.get("price").isJsonNull();
            if (!item.unpriced) {
                item.price = change.get("price").getAsBigDecimal();
                took(item, "price", item.price);
            }
            shown.add(variant(item));
        }
        return new Reply(200, shown);
    }

    private boolean isInvalid(JsonObject change) {
        return itemOf(change).refuses
                || levelsOf(change).stream()
                        .anyMatch(level ->
                                level.get("stock").getAsInt() < 0 || (twoLocations && !level.has("location_id")));
    }

    private MockItem itemOf(JsonObject change) {
        return requireNonNull(items.get(change.get("id").getAsLong()));
    }

    private static List<JsonObject> levelsOf(JsonObject change) {
        return change.has("inventory_levels") ? objects(change.get("inventory_levels")) : List.of();
    }

    private static List<JsonObject> changesOf(Call call) {
        return call.body().isEmpty()
                ? List.of()
                : objects(call.json()).stream()
                        .flatMap(entry ->
                                entry.has("variants") ? objects(entry.get("variants")).stream() : Stream.of(entry))
                        .toList();
    }

    private static List<JsonObject> objects(JsonElement list) {
        return list.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static Reply error(int status, String description) {
        return new Reply(status, object("code", status, "description", description));
    }
}
