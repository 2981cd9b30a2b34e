package app.lote.remote.shop.woocommerce;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ShopItem;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Lists WooCommerce's products with their variations, and reads some of them back. */
final class WooReader {
    private static final int PER_REQUEST = 100;
    private static final int MOST_VARIATIONS_OF_A_PAGE = 4000;

    private final WooApi api;
    private final ShopHttp http;
    private final ShopErrors errors;
    private final int atOnce;

    /** Since version 10.3, one route gives the variations of many parents. */
    private volatile boolean hasVariationsRoute = true;

    /**
     * WooCommerce pages by position, so a product that is deleted meanwhile would make the listing skip another. Each
     * request therefore begins with the last product of the one before, which shows that nothing lies between them.
     *
     * @param offset where the product {@code lastId} was last seen
     */
    private record Cursor(long offset, long lastId, long total) {
        static Cursor parse(@Nullable String text) {
            String[] parts = (text == null ? "0 0 0" : text).split(" ", 3);
            return new Cursor(Long.parseLong(parts[0]), Long.parseLong(parts[1]), Long.parseLong(parts[2]));
        }

        String text() {
            return offset + " " + lastId + " " + total;
        }
    }

    private record Slice(long offset, List<JsonNode> products, long total) {
        boolean follows(Cursor cursor) {
            return offset == 0 || (!products.isEmpty() && idOf(products.get(0)) <= cursor.lastId);
        }

        boolean isLast() {
            return offset + products.size() >= total;
        }
    }

    WooReader(WooApi api, ShopHttp http, int atOnce) {
        this.api = api;
        this.http = http;
        errors = http.errors();
        this.atOnce = atOnce;
    }

    ItemPage list(@Nullable String from) {
        Cursor start = Cursor.parse(from);
        List<Long> offsets = LongStream.iterate(start.offset, offset -> offset + PER_REQUEST - 1)
                .limit(atOnce)
                .filter(offset -> offset == start.offset || offset + 1 < start.total)
                .boxed()
                .toList();
        List<Slice> slices = http.readAll(offsets, this::slice);
        if (!slices.get(0).follows(start)) {
            long back = Math.max(0, Math.min(start.offset, slices.get(0).total) - PER_REQUEST / 2);
            return pageOf(List.of(), new Cursor(back, start.lastId, start.total));
        }
        List<JsonNode> products = new ArrayList<>();
        Cursor cursor = start;
        int variations = 0;
        for (Slice slice : slices) {
            if (!slice.follows(cursor)) {
                break;
            }
            long offset = slice.offset;
            for (JsonNode product : slice.products) {
                if (variations >= MOST_VARIATIONS_OF_A_PAGE) {
                    return pageOf(products, cursor);
                }
                if (idOf(product) > cursor.lastId) {
                    products.add(product);
                    variations += product.at("variations").items().size();
                }
                cursor = new Cursor(offset++, Math.max(cursor.lastId, idOf(product)), slice.total);
            }
            if (slice.isLast()) {
                return pageOf(products, null);
            }
        }
        return pageOf(products, cursor);
    }

    List<ShopItem> read(List<ItemRef> refs) {
        List<String> owners = refs.stream().map(ItemRef::owner).distinct().toList();
        List<JsonNode> products = http
                .readAll(
                        ListUtils.partition(owners, PER_REQUEST),
                        ids -> listOf(byIds("products", ids, WooItems.PRODUCT_FIELDS)))
                .stream()
                .flatMap(List::stream)
                .toList();
        Set<String> wanted = refs.stream().map(ItemRef::id).collect(Collectors.toSet());
        return itemsOf(products, wanted);
    }

    private Slice slice(long offset) {
        ShopReply reply = get("products", "offset", Long.toString(offset), WooItems.PRODUCT_FIELDS);
        List<JsonNode> products = listOf(reply);
        errors.requireAscending(
                0, products.stream().map(product -> product.at("id").text()).toList());
        // Where a proxy drops the header, only a short page shows the end.
        long guess = offset + products.size() + (products.size() < PER_REQUEST ? 0 : 1);
        Slice slice = new Slice(offset, products, reply.number("X-WP-Total").orElse(guess));
        if (products.size() < 2 && !slice.isLast()) {
            throw errors.unexpected();
        }
        return slice;
    }

    private ItemPage pageOf(List<JsonNode> products, @Nullable Cursor next) {
        return new ItemPage(itemsOf(products, null), next == null ? null : next.text());
    }

    /** The products and their variations; only the wanted ones, if those are given. */
    private List<ShopItem> itemsOf(List<JsonNode> products, @Nullable Set<String> wanted) {
        List<ShopItem> items = new ArrayList<>();
        Map<String, ShopItem> parents = new LinkedHashMap<>();
        for (JsonNode product : products) {
            ShopItem item = WooItems.product(product);
            if (wanted == null || wanted.contains(item.id())) {
                items.add(item);
            }
            product.at("variations").items().stream()
                    .map(JsonNode::text)
                    .filter(id -> wanted == null || wanted.contains(id))
                    .forEach(id -> parents.put(id, item));
        }
        variationsOf(parents).forEach(items::addAll);
        return items;
    }

    /** Takes the parent of each variation, by the variation's id. */
    private List<List<ShopItem>> variationsOf(Map<String, ShopItem> parents) {
        List<String> ids = List.copyOf(parents.keySet());
        if (hasVariationsRoute) {
            List<List<ShopItem>> found = http.readAll(
                    ListUtils.partition(ids, PER_REQUEST), chunk -> variations("variations", chunk, parents));
            if (hasVariationsRoute) {
                return found;
            }
        }
        Map<String, List<String>> byParent = new LinkedHashMap<>();
        parents.forEach((id, parent) ->
                byParent.computeIfAbsent(parent.id(), any -> new ArrayList<>()).add(id));
        List<Map.Entry<String, List<String>>> requests = new ArrayList<>();
        byParent.forEach((parent, own) -> ListUtils.partition(own, PER_REQUEST)
                .forEach(chunk -> requests.add(Map.entry("products/" + parent + "/variations", chunk))));
        return http.readAll(requests, request -> variations(request.getKey(), request.getValue(), parents));
    }

    private List<ShopItem> variations(String path, List<String> ids, Map<String, ShopItem> parents) {
        ShopReply reply = byIds(path, ids, WooItems.VARIATION_FIELDS);
        if (path.equals("variations") && WooApi.lacksRoute(reply)) {
            hasVariationsRoute = false;
            return List.of();
        }
        List<ShopItem> items = new ArrayList<>();
        for (JsonNode variation : listOf(reply)) {
            ShopItem parent = parents.get(variation.at("id").text());
            if (parent == null) {
                throw errors.unexpected();
            }
            items.add(WooItems.variation(variation, parent));
        }
        return items;
    }

    private ShopReply byIds(String path, List<String> ids, String fields) {
        return get(path, "include", String.join(",", ids), fields);
    }

    /** Dates can tie, so only the order of ids is stable. The edit context gives values that no plugin has adjusted. */
    private ShopReply get(String path, String filter, String value, String fields) {
        Map<String, String> query = new HashMap<>(Map.of("orderby", "id", "order", "asc", "context", "edit"));
        query.putAll(Map.of("per_page", Integer.toString(PER_REQUEST), "_fields", fields, filter, value));
        return api.get(path, query);
    }

    private List<JsonNode> listOf(ShopReply reply) {
        return errors.requireList(api.bodyOf(reply, false));
    }

    private static long idOf(JsonNode product) {
        return product.at("id").whole(0);
    }
}
