package app.lote.testing.shop;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ShopKind;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Call;
import okhttp3.Credentials;
import org.jspecify.annotations.Nullable;

/** WooCommerce's REST API. A parent of variants has its name in upper case as its SKU. */
public final class MockWooCommerce extends MockShop {
    private static final Pattern ROUTE =
            Pattern.compile("wc/v3/(?:products/(\\d+)/)?(products|variations)(/batch)?(?:/(\\d+))?");

    public final MockWordPress wordPress = new MockWordPress(this);

    /** Before version 10.3, there is no route for all variations. */
    public volatile boolean old;

    /** By their names, without "woocommerce_". */
    public final Map<String, String> settings = new ConcurrentHashMap<>(Map.of("price_num_decimals", "2"));

    public volatile boolean dropsAuthorization;

    /** Where the API is, as the shop's pages name it. With plain permalinks it is "/index.php?rest_route=/". */
    public volatile String apiRoot = "/wp-json/";

    /** Whether pages come from a cache, which keeps no headers. */
    public volatile boolean cachesPages;

    /** Whether a cache answers each request for a path with the first reply that it saw for it. */
    public volatile boolean cacheIgnoresQuery;

    public volatile boolean hidesTotals;
    public volatile @Nullable String movedTo;

    /** What a plugin multiplies prices by. Only the routes of products can be asked to leave it out. */
    public volatile BigDecimal priceFilter = BigDecimal.ONE;

    /** Whether the plugin for translations names a product's language, as the paid ones do. */
    public volatile boolean statesLanguage;

    /** The count that each parent keeps for those of its variants that have none. */
    public volatile @Nullable Integer parentStock;

    private final Map<String, Reply> cache = new HashMap<>();

    public MockWooCommerce() {
        super(ShopKind.WOOCOMMERCE);
    }

    public void addTaxOnDisplay() {
        settings.putAll(Map.of("calc_taxes", "yes", "prices_include_tax", "no", "tax_display_shop", "incl"));
    }

    @Override
    public String secret() {
        return "ck_4f1a9c:cs_77b2e0d5";
    }

    @Override
    Reply throttled(Call call) {
        return new Reply(429, "Slow down", Map.of("Retry-After", 1));
    }

    @Override
    List<Long> writtenBy(Call call) {
        return changesOf(call).stream()
                .map(change -> change.get("id").getAsLong())
                .toList();
    }

    @Override
    Reply answer(Call call) {
        String path = call.url().encodedPath();
        if (movedTo != null) {
            return new Reply(
                    301,
                    "Moved",
                    Map.of("Location", movedTo + path + "?" + call.url().encodedQuery()));
        }
        if (!path.startsWith(apiRoot)) {
            return webPage(path);
        }
        return cacheIgnoresQuery && call.method().equals("GET")
                ? cache.computeIfAbsent(path, any -> api(call))
                : api(call);
    }

    private Reply webPage(String path) {
        String api = address() + apiRoot;
        String head = "<meta name='generator' content='WordPress " + wordPress.version + "'>"
                + (cachesPages ? "<link rel='https://api.w.org/' href='" + api + "'>" : "");
        return new Reply(
                path.contains("wp-json") ? 404 : 200,
                "<!DOCTYPE html><html><head>" + head + "<script>var cart = {\"items\": []};</script></head></html>",
                cachesPages ? Map.of() : Map.of("Link", "<" + api + ">; rel=\"https://api.w.org/\""));
    }

    private Reply api(Call call) {
        String path = call.url().encodedPath().substring(apiRoot.length());
        if (!path.startsWith("wc/")) {
            return path.isEmpty() ? wordPress.index() : wordPress.answer(call, path);
        }
        if (wordPress.passwordOf(call) != null && wordPress.role.equals("editor")) {
            return error(403, "woocommerce_rest_cannot_view");
        }
        if (wordPress.passwordOf(call) == null && !isAuthorized(call)) {
            return error(401, "woocommerce_rest_cannot_view");
        }
        if (readOnly && !call.method().equals("GET")) {
            return error(401, "woocommerce_rest_authentication_error");
        }
        return route(call, path);
    }

    private Reply route(Call call, String path) {
        if (path.endsWith("/data/currencies/current")) {
            return new Reply(200, object("code", "BRL"));
        }
        if (path.contains("/settings/")) {
            return new Reply(
                    200,
                    settings.entrySet().stream()
                            .map(one -> object("id", "woocommerce_" + one.getKey(), "value", one.getValue()))
                            .toList());
        }
        Matcher route = ROUTE.matcher(path);
        if (!route.matches() || (old && path.endsWith("/v3/variations"))) {
            return error(404, "rest_no_route");
        }
        long parent = route.group(1) == null ? 0 : Long.parseLong(route.group(1));
        if (route.group(3) != null) {
            return batch(changesOf(call), parent);
        }
        if (route.group(4) != null) {
            MockItem item = items.get(Long.parseLong(route.group(4)));
            return item == null
                    ? error(404, "woocommerce_rest_product_invalid_id")
                    : new Reply(200, stored(call, shown(item)));
        }
        return route.group(2).equals("products") ? products(call) : variations(call, parent);
    }

    /** The signature itself is checked against a known one in the connector's tests. */
    private boolean isAuthorized(Call call) {
        String[] key = secret().split(":", 2);
        if (dropsAuthorization) {
            return call.query("oauth_consumer_key", "").equals(key[0])
                    && !call.query("oauth_signature", "").isEmpty();
        }
        return Credentials.basic(key[0], key[1]).equals(call.headers().getFirst("Authorization"));
    }

    private Reply products(Call call) {
        String skus = call.query("sku", "");
        if (!skus.isEmpty()) {
            List<String> asked = List.of(skus.split(","));
            return page(
                    call,
                    items().stream()
                            .filter(item -> item.sku != null && asked.contains(item.sku))
                            .toList(),
                    item -> item.id,
                    item -> stored(call, shown(item)));
        }
        return page(
                call, List.copyOf(byProduct().values()), own -> own.get(0).product, own -> stored(call, product(own)));
    }

    private Reply variations(Call call, long parent) {
        List<Long> parents = ids(call.query("parent", Long.toString(parent)));
        List<MockItem> found = items().stream()
                .filter(item -> item.option != null && (parents.contains(0L) || parents.contains(item.product)))
                .toList();
        return page(call, found, item -> item.id, item -> filtered(shown(item)));
    }

    private Map<String, @Nullable Object> stored(Call call, Map<String, @Nullable Object> view) {
        if (!call.query("_fields", "").isEmpty()) {
            view.keySet().retainAll(List.of(call.query("_fields", "").split(",")));
        }
        return call.query("context", "").equals("edit") ? view : filtered(view);
    }

    private Map<String, @Nullable Object> filtered(Map<String, @Nullable Object> view) {
        for (String field : List.of("price", "regular_price", "sale_price")) {
            view.computeIfPresent(
                    field,
                    (name, price) ->
                            "".equals(price) ? "" : text(new BigDecimal(price.toString()).multiply(priceFilter)));
        }
        return view;
    }

    /** The newest come first unless the order is given. */
    private <T> Reply page(Call call, List<T> all, Function<T, Long> id, Function<T, Object> view) {
        int size = Integer.parseInt(call.query("per_page", "10"));
        if (size > 100) {
            return error(400, "rest_invalid_param");
        }
        String include = call.query("include", "");
        List<Long> wanted = include.isEmpty() ? List.of() : ids(include);
        Comparator<T> order = Comparator.comparing(id);
        List<T> found = all.stream()
                .filter(one -> wanted.isEmpty() || wanted.contains(id.apply(one)))
                .sorted(call.query("order", "desc").equals("asc") ? order : order.reversed())
                .toList();
        List<Object> shown = found.stream()
                .skip(host.repeatsPages ? 0 : Long.parseLong(call.query("offset", "0")))
                .limit(size)
                .map(view)
                .toList();
        return new Reply(200, shown, hidesTotals ? Map.of() : Map.of("X-WP-Total", found.size()));
    }

    private Map<String, @Nullable Object> product(List<MockItem> own) {
        MockItem first = own.get(0);
        Map<String, @Nullable Object> view = shown(first);
        view.putAll(object("name", first.name.replace("&", "&amp;"), "type", "simple", "variations", List.of()));
        view.putAll(object(
                "categories", List.of(object("name", "Bed &amp; Bath")), "brands", List.of(object("name", "Acme"))));
        String folder = first.language == null || statesLanguage ? "" : "/" + first.language;
        view.putAll(object(
                "permalink",
                address() + folder + "/product/" + first.product + "/",
                "lang",
                statesLanguage ? first.language : null));
        if (first.option != null) {
            view.putAll(
                    object("id", first.product, "type", "variable", "sku", parentSku(first), "global_unique_id", ""));
            view.putAll(object("regular_price", "", "sale_price", "", "manage_stock", parentStock != null));
            view.putAll(object(
                    "stock_quantity",
                    parentStock,
                    "variations",
                    own.stream()
                            .filter(item -> !item.draft)
                            .map(item -> item.id)
                            .toList()));
        }
        return view;
    }

    private Map<String, @Nullable Object> shown(MockItem item) {
        Map<String, @Nullable Object> view =
                object("id", item.id, "sku", requireNonNullElse(item.sku, parentSku(item)));
        view.putAll(object(
                "global_unique_id",
                requireNonNullElse(item.barcode, ""),
                "regular_price",
                item.unpriced ? "" : text(item.price)));
        view.putAll(object(
                "sale_price",
                requireNonNullElse(text(item.sale), ""),
                "price",
                requireNonNullElse(text(item.option == null ? paidFor(item) : statedFor(item)), "")));
        view.putAll(object("manage_stock", item.stock != null, "stock_quantity", item.stock));
        view.putAll(object("on_sale", item.isOnSale(), "backorders", item.backorders ? "yes" : "no"));
        view.putAll(object("date_on_sale_from_gmt", gmt(item.saleFrom), "date_on_sale_to_gmt", gmt(item.saleUntil)));
        Integer count = item.stock;
        view.put(
                "stock_status",
                count == null ? item.status : count > 0 ? "instock" : item.backorders ? "onbackorder" : "outofstock");
        if (item.option != null) {
            view.put("parent_id", item.product);
            view.put("attributes", List.of(object("name", "Size", "option", item.option)));
            if (item.stock == null && parentStock != null) {
                view.putAll(object("manage_stock", "parent", "stock_quantity", parentStock));
            }
        }
        return view;
    }

    public static @Nullable BigDecimal paidFor(MockItem item) {
        return item.stalePrice != null ? item.stalePrice : statedFor(item);
    }

    /** The API works a variation's selling price out anew, and so never shows a stale one. */
    private static @Nullable BigDecimal statedFor(MockItem item) {
        return item.unpriced ? null : item.isOnSale() ? item.sale : item.price;
    }

    private static String parentSku(MockItem item) {
        return item.name.toUpperCase(Locale.ROOT);
    }

    private Reply batch(List<JsonObject> changes, long parent) {
        if (changes.size() > 100) {
            return error(413, "woocommerce_rest_request_entity_too_large");
        }
        List<Object> results = new ArrayList<>();
        for (JsonObject change : changes) {
            long id = change.get("id").getAsLong();
            MockItem item = items.get(id);
            if (item == null || item.refuses || parent != (item.option == null ? 0 : item.product)) {
                results.add(object(
                        "id",
                        id,
                        "error",
                        error(400, "woocommerce_rest_product_invalid_id").body()));
            } else {
                apply(change, item);
                results.add(item.option == null ? shown(item) : filtered(shown(item)));
            }
        }
        return new Reply(200, results.isEmpty() ? results : object("update", results));
    }

    /** No value is refused, and what does not apply is dropped in silence. */
    private void apply(JsonObject change, MockItem item) {
        if (item.ignoresWrites) {
            return;
        }
        if (change.has("regular_price")) {
            setPrice(item, change.get("regular_price").getAsString());
        }
        if (change.has("sale_price")) {
            item.sale = change.get("sale_price").getAsBigDecimal();
            item.saleFrom = instant(change.get("date_on_sale_from_gmt").getAsString());
            item.saleUntil = instant(change.get("date_on_sale_to_gmt").getAsString());
            item.stalePrice = null;
        }
        if (change.has("stock_status") && item.stock == null) {
            item.status = change.get("stock_status").getAsString();
            took(item, "in-stock", item.status.equals("instock") ? BigDecimal.ONE : BigDecimal.ZERO);
        }
        if (change.has("stock_quantity") && (item.stock != null || change.has("manage_stock"))) {
            setStock(item, false, change.get("stock_quantity").getAsInt());
        }
    }

    /** The selling price is stored last, and only if the text of the regular one has changed. */
    private void setPrice(MockItem item, String price) {
        boolean sameText = price.equals(item.unpriced ? "" : text(item.price));
        item.stalePrice = sameText ? item.stalePrice : paidFor(item);
        item.unpriced = price.isEmpty();
        if (item.unpriced) {
            item.sale = null;
        } else {
            item.price = new BigDecimal(price.replaceAll("[^0-9.-]", ""));
            BigDecimal sale = item.sale;
            item.sale = sale != null && sale.compareTo(item.price) < 0 ? sale : null;
            took(item, "price", item.price);
        }
        item.stalePrice = sameText ? item.stalePrice : null;
    }

    private static List<JsonObject> changesOf(Call call) {
        return !call.url().encodedPath().endsWith("/batch")
                ? List.of()
                : call.json().getAsJsonObject().getAsJsonArray("update").asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .toList();
    }

    static Reply error(int status, String code) {
        return new Reply(status, object("code", code, "message", "Not possible.", "data", object("status", status)));
    }

    private static @Nullable String gmt(@Nullable Instant time) {
        return time == null ? null : time.toString().replace("Z", "");
    }

    private static @Nullable Instant instant(String text) {
        return text.isEmpty() ? null : Instant.parse(text);
    }
}
