package app.lote.remote.shop.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ShopItem;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Reads the variations of products that have been read. */
final class WooVariations {
    /** Servers refuse an address of some thousand characters. */
    private static final int SKU_CHARACTERS_PER_REQUEST = 2_000;

    private final WooApi api;
    private final ShopHttp http;
    private final ShopErrors errors;

    /** Since version 10.3, one route gives the variations of many parents. */
    private volatile boolean hasSharedRoute = true;

    /** A product, with the ids of the variations that are asked for or expected. */
    record Family(ShopItem parent, List<String> ids) {}

    private record Variation(JsonNode shown, ShopItem parent) {
        String id() {
            return WooItems.idOf(shown);
        }

        String sku() {
            return requireNonNullElse(WooItems.skuOf(shown, parent), "");
        }
    }

    WooVariations(WooApi api, ShopHttp http) {
        this.api = api;
        this.http = http;
        errors = http.errors();
    }

    /** All that they have. A product does not name its drafts, so they are asked for by parent. */
    List<ShopItem> allOf(List<Family> families) {
        List<Variation> found = new ArrayList<>(inRequests(families, this::byParent));
        // A deletion between two pages shifts a variation out of both.
        Set<String> seen = found.stream().map(Variation::id).collect(Collectors.toSet());
        List<Family> missed = families.stream()
                .map(family -> new Family(
                        family.parent,
                        family.ids.stream().filter(id -> !seen.contains(id)).toList()))
                .filter(family -> !family.ids.isEmpty())
                .toList();
        found.addAll(inRequests(missed, this::byId));
        // One without a SKU is only reported, so its stored values are not worth a request of their own.
        return itemsOf(found, variation -> !variation.sku().isEmpty());
    }

    /** Those that are named, and still there. */
    List<ShopItem> namedIn(List<Family> families) {
        return itemsOf(inRequests(families, this::byId), variation -> true);
    }

    private List<Variation> inRequests(List<Family> families, Function<List<Family>, List<Variation>> reading) {
        boolean shared = hasSharedRoute;
        List<List<Family>> groups = shared
                ? inGroups(families, family -> family.ids.size() + 1, WooApi.PER_REQUEST)
                : ListUtils.partition(families, 1);
        List<Variation> found =
                http.readAll(groups, reading).stream().flatMap(List::stream).toList();
        return shared == hasSharedRoute ? found : inRequests(families, reading);
    }

    private List<Variation> byParent(List<Family> families) {
        String parents = families.stream().map(family -> family.parent.id()).collect(Collectors.joining(","));
        List<JsonNode> found = new ArrayList<>();
        for (boolean more = true; more; ) {
            ShopReply reply = ask(families, Map.of("parent", parents, "offset", Integer.toString(found.size())));
            if (reply == null) {
                return List.of();
            }
            List<JsonNode> page = api.itemsOf(reply);
            long last = found.isEmpty() ? 0 : errors.numberOf(WooItems.idOf(found.get(found.size() - 1)));
            errors.requireAscending(last, page.stream().map(WooItems::idOf).toList());
            found.addAll(page);
            long guess = found.size() + (page.size() < WooApi.PER_REQUEST ? 0L : 1L);
            more = !page.isEmpty() && found.size() < reply.number("X-WP-Total").orElse(guess);
        }
        return withParents(found, families);
    }

    private List<Variation> byId(List<Family> families) {
        List<JsonNode> found = new ArrayList<>();
        List<String> all =
                families.stream().flatMap(family -> family.ids.stream()).toList();
        for (List<String> ids : ListUtils.partition(all, WooApi.PER_REQUEST)) {
            ShopReply reply = ask(families, Map.of("include", String.join(",", ids)));
            if (reply == null) {
                return List.of();
            }
            found.addAll(api.itemsOf(reply, ids));
        }
        return withParents(found, families);
    }

    /** Null if the shop turns out to lack the route for several parents. */
    private @Nullable ShopReply ask(List<Family> families, Map<String, String> filter) {
        if (families.size() == 1) {
            return api.list(
                    "products/" + families.get(0).parent.id() + "/variations", WooItems.VARIATION_FIELDS, filter);
        }
        ShopReply reply = api.list("variations", WooItems.VARIATION_FIELDS, filter);
        if (WooApi.lacksRoute(reply)) {
            hasSharedRoute = false;
            return null;
        }
        return reply;
    }

    /** Older versions name no parent, but are asked about one at a time. */
    private static List<Variation> withParents(List<JsonNode> variations, List<Family> families) {
        List<Variation> found = new ArrayList<>();
        for (JsonNode variation : variations) {
            families.stream()
                    .map(Family::parent)
                    .filter(parent -> families.size() == 1
                            || parent.id().equals(variation.at("parent_id").text()))
                    .forEach(parent -> found.add(new Variation(variation, parent)));
        }
        return found;
    }

    /**
     * The routes of variations show prices as a plugin has adjusted them, even in the edit context. The route of products
     * shows the stored ones, but gives a variation only by its SKU or alone.
     */
    private List<ShopItem> itemsOf(List<Variation> variations, Predicate<Variation> needsStored) {
        Map<String, JsonNode> stored = new HashMap<>();
        List<Variation> bySku = variations.stream()
                .filter(variation ->
                        !variation.sku().isEmpty() && !variation.sku().contains(","))
                .toList();
        int least = SKU_CHARACTERS_PER_REQUEST / WooApi.PER_REQUEST;
        ToIntFunction<Variation> room = variation ->
                Math.max(least, URLEncoder.encode(variation.sku() + ",", UTF_8).length());
        http.readAll(inGroups(bySku, room, SKU_CHARACTERS_PER_REQUEST), this::storedBySku).stream()
                .flatMap(List::stream)
                .forEach(values -> stored.put(WooItems.idOf(values), values));
        List<String> alone = variations.stream()
                .filter(needsStored)
                .map(Variation::id)
                .filter(id -> !stored.containsKey(id))
                .toList();
        List<JsonNode> replies = http.readAll(alone, this::storedAlone);
        IntStream.range(0, alone.size()).forEach(at -> stored.put(alone.get(at), replies.get(at)));
        List<ShopItem> items = new ArrayList<>();
        for (Variation variation : variations) {
            JsonNode values = stored.getOrDefault(variation.id(), variation.shown);
            if (!values.isMissing()) {
                items.add(WooItems.variation(variation.shown, values, variation.parent));
            }
        }
        return items;
    }

    private List<JsonNode> storedBySku(List<Variation> variations) {
        List<String> ids = variations.stream().map(Variation::id).toList();
        String skus = variations.stream().map(Variation::sku).collect(Collectors.joining(","));
        return api.itemsOf(
                api.list("products", WooItems.VALUE_FIELDS, Map.of("sku", skus, "include", String.join(",", ids))),
                ids);
    }

    /** Missing if it has just been deleted. */
    private JsonNode storedAlone(String id) {
        ShopReply reply = api.get("products/" + id, Map.of("context", "edit", "_fields", WooItems.VALUE_FIELDS));
        if (reply.body().at("code").text().endsWith("_invalid_id")) {
            return JsonNode.MISSING;
        }
        JsonNode values = api.bodyOf(reply, false);
        if (!WooItems.idOf(values).equals(id)) {
            throw errors.unexpected();
        }
        return values;
    }

    /** A group weighs no more than {@code most}, unless one member alone does. */
    private static <T> List<List<T>> inGroups(List<T> members, ToIntFunction<T> weight, int most) {
        List<List<T>> groups = new ArrayList<>();
        int used = 0;
        for (T member : members) {
            if (groups.isEmpty() || used + weight.applyAsInt(member) > most) {
                groups.add(new ArrayList<>());
                used = 0;
            }
            groups.get(groups.size() - 1).add(member);
            used += weight.applyAsInt(member);
        }
        return groups;
    }
}
