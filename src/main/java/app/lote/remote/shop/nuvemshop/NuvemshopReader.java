package app.lote.remote.shop.nuvemshop;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ShopItem;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopReply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists Nuvemshop's products, and reads some of them back. A page may be shorter than was asked without being the last. */
final class NuvemshopReader {
    private static final int PRODUCTS_PER_PAGE = 200;
    private static final int MOST_PASSES = 3;
    private static final long UNKNOWN = -1;

    private final NuvemshopApi api;
    private final ShopErrors errors;
    private volatile boolean knowsKits = true;

    /** @param total of the whole list, or {@link #UNKNOWN} */
    private record Products(List<JsonNode> found, long total) {
        List<String> ids() {
            return found.stream().map(product -> product.at("id").text()).toList();
        }

        boolean isAll() {
            return found.isEmpty() || (total != UNKNOWN && found.size() >= total);
        }
    }

    /**
     * The page before this one.
     *
     * @param after the id after which that page was asked for
     * @param left how many products were to follow it, or {@link #UNKNOWN}
     */
    private record Cursor(long after, long left, List<String> ids) {
        static final Cursor START = new Cursor(0, 0, List.of());

        static Cursor parse(String text) {
            List<String> parts = List.of(text.split(" "));
            return new Cursor(
                    Long.parseLong(parts.get(0)), Long.parseLong(parts.get(1)), parts.subList(2, parts.size()));
        }

        String text() {
            return after + " " + left + " " + String.join(" ", ids);
        }

        long lastId() {
            return ids.stream().mapToLong(Long::parseLong).max().orElse(0);
        }

        /** Whether that page has passed over no product with a lower id than its last. */
        boolean isFollowedBy(Products next) {
            List<Long> numbers = ids.stream().map(Long::valueOf).toList();
            return left == UNKNOWN ? numbers.equals(numbers.stream().sorted().toList()) : next.total >= left;
        }
    }

    NuvemshopReader(NuvemshopApi api, ShopErrors errors) {
        this.api = api;
        this.errors = errors;
    }

    long count() {
        Products first = productsIn(api.get("products", Map.of("per_page", "1", "fields", "id")));
        return first.total == UNKNOWN ? first.found.size() : first.total;
    }

    /**
     * Pages by id, which a deletion cannot shift. That needs the lowest ids to come first, which Nuvemshop does not
     * promise, so the totals are checked: where they do not add up, the rest is read by page number.
     */
    ItemPage list(@Nullable String from, NuvemshopItems items) {
        Cursor before = from == null ? Cursor.START : Cursor.parse(from);
        Products page = after(before.lastId(), Map.of());
        if (from != null && !before.isFollowedBy(page)) {
            Map<String, List<ShopItem>> rest = allAfter(before.after, items);
            before.ids.forEach(rest::remove);
            return new ItemPage(rest.values().stream().flatMap(List::stream).toList(), null, true);
        }
        long left = page.total == UNKNOWN ? UNKNOWN : page.total - page.found.size();
        return new ItemPage(
                page.found.stream()
                        .flatMap(product -> items.of(product).stream())
                        .toList(),
                page.isAll() ? null : new Cursor(before.lastId(), left, page.ids()).text());
    }

    List<JsonNode> byIds(List<String> ids) {
        List<JsonNode> found = new ArrayList<>();
        List<String> open = new ArrayList<>(ids);
        for (boolean more = true; more && !open.isEmpty(); ) {
            Products page = page(Map.of("ids", String.join(",", open)));
            if (!open.containsAll(page.ids())) {
                throw errors.ignoresQuery();
            }
            open.removeAll(page.ids());
            found.addAll(page.found);
            more = !page.isAll();
        }
        return found;
    }

    /** By product id. A deletion or a tie in the order can shift a product out of a pass, which the total then shows. */
    private Map<String, List<ShopItem>> allAfter(long id, NuvemshopItems items) {
        Map<String, List<ShopItem>> found = new LinkedHashMap<>();
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            Set<Long> totals = new HashSet<>();
            Set<String> seen = new HashSet<>();
            for (int number = 1; ; number++) {
                Products page = after(id, Map.of("page", Integer.toString(number), "sort_by", "created-at-ascending"));
                if (page.found.isEmpty()) {
                    break;
                }
                if (!seen.addAll(page.ids()) && number > seen.size() / page.found.size() + MOST_PASSES) {
                    throw errors.ignoresQuery();
                }
                totals.add(page.total);
                page.found.forEach(product -> found.put(product.at("id").text(), items.of(product)));
            }
            if (totals.size() <= 1 && totals.stream().allMatch(total -> found.size() >= total)) {
                return found;
            }
        }
        throw errors.ignoresQuery();
    }

    private Products after(long id, Map<String, String> more) {
        Map<String, String> filter = new HashMap<>(more);
        filter.put("since_id", Long.toString(id));
        Products page = page(filter);
        if (page.ids().stream().anyMatch(other -> errors.numberOf(other) <= id)) {
            throw errors.ignoresQuery();
        }
        return page;
    }

    /** A store without kits may refuse the field that marks them. */
    private Products page(Map<String, String> filter) {
        boolean withKits = knowsKits;
        Map<String, String> query = new HashMap<>(filter);
        query.put("per_page", Integer.toString(PRODUCTS_PER_PAGE));
        query.put("fields", NuvemshopItems.FIELDS + (withKits ? "," + NuvemshopItems.KIT_FIELD : ""));
        ShopReply reply = api.get("products", query);
        if (withKits && (reply.status() == 400 || reply.status() == 422)) {
            knowsKits = false;
            return page(filter);
        }
        return productsIn(reply);
    }

    private Products productsIn(ShopReply reply) {
        return NuvemshopApi.isEmptyList(reply)
                ? new Products(List.of(), 0)
                : new Products(
                        errors.requireList(api.bodyOf(reply, false)),
                        reply.number("X-Total-Count").orElse(UNKNOWN));
    }
}
