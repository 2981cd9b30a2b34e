package app.lote.remote.shop.woocommerce;

import static java.util.Objects.requireNonNull;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ShopItem;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.remote.shop.woocommerce.WooVariations.Family;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Lists WooCommerce's products with their variations, and reads some of them back. */
final class WooReader {
    private static final int PER_REQUEST = WooApi.PER_REQUEST;
    private static final int MOST_VARIATIONS_OF_A_PAGE = 4000;

    private final WooApi api;
    private final ShopHttp http;
    private final ShopErrors errors;
    private final WooVariations variations;
    private final HttpUrl shop;
    private final int atOnce;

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

        /** Whether it brings nothing new, although it is not the short end of the list. */
        boolean repeats(Cursor cursor) {
            return offset > 0
                    && !products.isEmpty()
                    && idOf(products.get(products.size() - 1)) <= cursor.lastId
                    && (products.size() >= PER_REQUEST || offset + products.size() != total);
        }

        boolean isLast() {
            return offset + products.size() >= total;
        }
    }

    WooReader(WooApi api, ShopHttp http, int atOnce) {
        this.api = api;
        this.http = http;
        errors = http.errors();
        variations = new WooVariations(api, http);
        shop = http.url("").build();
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
        int children = 0;
        for (Slice slice : slices) {
            if (!slice.follows(cursor)) {
                break;
            }
            if (slice.repeats(cursor)) {
                throw errors.ignoresQuery();
            }
            long offset = slice.offset;
            for (JsonNode product : slice.products) {
                if (children >= MOST_VARIATIONS_OF_A_PAGE) {
                    return pageOf(products, cursor);
                }
                if (idOf(product) > cursor.lastId) {
                    products.add(product);
                    children += product.at("variations").items().size();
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
        List<ItemRef> all = refs.stream()
                .flatMap(ref -> Stream.concat(Stream.of(ref), WooTranslations.of(ref).stream()))
                .toList();
        Map<String, ShopItem> found = readEach(all);
        Map<String, ShopItem> items = new LinkedHashMap<>();
        for (ItemRef ref : refs) {
            ShopItem item = found.get(ref.id());
            if (item != null) {
                List<ShopItem> translations = WooTranslations.of(ref).stream()
                        .map(translation -> found.get(translation.id()))
                        .filter(other -> other != null && Objects.equals(other.sku(), item.sku()))
                        .toList();
                items.put(item.id(), WooTranslations.joined(item, translations));
            }
        }
        return List.copyOf(items.values());
    }

    /** By id, with the parents of the variations among them. */
    private Map<String, ShopItem> readEach(List<ItemRef> refs) {
        List<String> owners = refs.stream().map(ItemRef::owner).distinct().toList();
        Map<String, ShopItem> found = new HashMap<>();
        http.readAll(ListUtils.partition(owners, PER_REQUEST), this::byIds).stream()
                .flatMap(List::stream)
                .map(this::itemOf)
                .forEach(product -> found.put(product.id(), product));
        Map<String, Set<String>> children = new LinkedHashMap<>();
        refs.stream()
                .filter(ref -> ref.parent() != null && found.containsKey(ref.owner()))
                .forEach(ref -> children.computeIfAbsent(ref.owner(), any -> new LinkedHashSet<>())
                        .add(ref.id()));
        List<Family> families = new ArrayList<>();
        children.forEach(
                (parent, ids) -> families.add(new Family(requireNonNull(found.get(parent)), List.copyOf(ids))));
        variations.namedIn(families).forEach(variation -> found.put(variation.id(), variation));
        return found;
    }

    private Slice slice(long offset) {
        ShopReply reply = api.list("products", WooItems.PRODUCT_FIELDS, Map.of("offset", Long.toString(offset)));
        List<JsonNode> products = api.itemsOf(reply);
        // Where a proxy drops the header, only a short page shows the end.
        long guess = offset + products.size() + (products.size() < PER_REQUEST ? 0 : 1);
        Slice slice = new Slice(offset, products, reply.number("X-WP-Total").orElse(guess));
        if (products.size() < 2 && !slice.isLast()) {
            throw errors.ignoresQuery();
        }
        return slice;
    }

    private ItemPage pageOf(List<JsonNode> products, @Nullable Cursor next) {
        List<ShopItem> items = new ArrayList<>();
        List<Family> families = new ArrayList<>();
        for (JsonNode product : products) {
            ShopItem item = itemOf(product);
            items.add(item);
            List<String> named = product.at("variations").items().stream()
                    .map(JsonNode::text)
                    .toList();
            if (!named.isEmpty() || product.at("type").text().startsWith("variable")) {
                families.add(new Family(item, named));
            }
        }
        items.addAll(variations.allOf(families));
        return new ItemPage(items, next == null ? null : next.text());
    }

    private List<JsonNode> byIds(List<String> ids) {
        return api.itemsOf(
                api.list("products", WooItems.PRODUCT_FIELDS, Map.of("include", String.join(",", ids))), ids);
    }

    private ShopItem itemOf(JsonNode product) {
        return WooItems.product(product, WooTranslations.languageOf(product, shop));
    }

    private static long idOf(JsonNode product) {
        return product.at("id").whole(0);
    }
}
