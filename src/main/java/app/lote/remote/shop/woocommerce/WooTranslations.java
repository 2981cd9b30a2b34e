package app.lote.remote.shop.woocommerce;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ShopItem;
import app.lote.remote.json.JsonNode;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * Polylang and WPML keep a product once for each language, all with the same SKU. An item's {@link ItemRef#detail} is its
 * language; for one that stands for its translations too, it lists those.
 */
final class WooTranslations {
    private static final String JOINED = "=";
    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2}([-_][a-zA-Z]{2,4})?");

    private WooTranslations() {}

    /** Only the paid plugins state it. With the free ones, it shows in the product's address. Empty if nothing does. */
    static String languageOf(JsonNode product, HttpUrl shop) {
        String stated = product.at("lang").text();
        HttpUrl page = HttpUrl.parse(product.at("permalink").text());
        if (!stated.isEmpty() || page == null) {
            return stated;
        }
        String folder = page.pathSegments().stream()
                .dropWhile(shop.pathSegments()::contains)
                .findFirst()
                .filter(LANGUAGE.asMatchPredicate())
                .orElse("");
        return (page.host().equals(shop.host()) ? "" : page.host())
                + folder
                + requireNonNullElse(page.queryParameter("lang"), "");
    }

    /** The oldest stands for them all. Empty unless each is in another language. */
    static Optional<ShopItem> join(List<ShopItem> items) {
        if (items.stream().map(item -> item.ref().detail()).distinct().count() < items.size()
                || items.stream().map(ShopItem::takesPrice).distinct().count() > 1) {
            return Optional.empty();
        }
        List<ShopItem> byAge = items.stream()
                .sorted(Comparator.comparingLong(
                        item -> Long.parseLong(item.ref().owner())))
                .toList();
        return Optional.of(joined(byAge.get(0), byAge.subList(1, byAge.size())));
    }

    /** A translation with another price shows as a stray price. */
    static ShopItem joined(ShopItem original, List<ShopItem> translations) {
        if (translations.isEmpty()) {
            return original;
        }
        String detail = translations.stream()
                .map(item -> item.id() + ":" + item.ref().owner())
                .collect(Collectors.joining(",", JOINED, ""));
        List<ShopItem> all = ListUtils.union(List.of(original), translations);
        return new ShopItem(
                new ItemRef(original.id(), original.ref().parent(), detail),
                original.sku(),
                original.name(),
                original.barcode(),
                original.category(),
                original.brand(),
                original.price(),
                all.stream().flatMap(item -> item.sales().stream()).toList(),
                stockOf(original, translations),
                original.takesPrice(),
                all.stream()
                        .map(item -> strayPriceOf(item, original.price()))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
    }

    /** The translations that it stands for. */
    static List<ItemRef> of(ItemRef item) {
        if (!item.detail().startsWith(JOINED)) {
            return List.of();
        }
        return Stream.of(item.detail().substring(JOINED.length()).split(","))
                .map(pair -> pair.split(":", 2))
                .map(ids -> new ItemRef(ids[0], ids[0].equals(ids[1]) ? null : ids[1], ""))
                .toList();
    }

    /** A translation can still be bought where the original has sold out, if the plugin does not share their stock. */
    private static ShopItem.Stock stockOf(ShopItem original, List<ShopItem> translations) {
        ShopItem.Stock own = original.stock();
        boolean sellsOn = translations.stream()
                .map(ShopItem::stock)
                .anyMatch(other -> other.sellsAtZero() || (hasSome(other) && !hasSome(own)));
        return new ShopItem.Stock(own.counting(), own.count(), own.status(), own.sellsAtZero() || sellsOn);
    }

    private static boolean hasSome(ShopItem.Stock stock) {
        return stock.count() != null && stock.count().signum() > 0;
    }

    private static @Nullable BigDecimal strayPriceOf(ShopItem item, @Nullable BigDecimal regular) {
        BigDecimal own = item.price();
        return own != null && (regular == null || own.compareTo(regular) != 0) ? own : item.strayPrice();
    }
}
