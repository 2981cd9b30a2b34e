package app.lote.remote.shop.nuvemshop;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.remote.json.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes items of a product's variants. An item's {@link ItemRef#detail} is empty if no stock may be sent, and otherwise
 * the id of its location, or {@link #ONLY_LOCATION}.
 *
 * @param language the store's main one
 */
record NuvemshopItems(String language, @Nullable String location) {
    static final String FIELDS = "id,name,brand,categories,variants";
    static final String KIT_FIELD = "is_kit";
    static final String ONLY_LOCATION = "*";

    List<ShopItem> of(JsonNode product) {
        return product.at("variants").items().stream()
                .map(variant -> itemOf(product, variant))
                .toList();
    }

    /** Names come in each of the store's languages. */
    String translated(JsonNode names) {
        String main = names.at(language).text();
        return !main.isEmpty()
                ? main
                : names.items().stream()
                        .map(JsonNode::text)
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .orElse(names.text());
    }

    private ShopItem itemOf(JsonNode product, JsonNode variant) {
        JsonNode level = levelOf(variant);
        BigDecimal stock = level.at("stock").decimal();
        boolean kit = product.at(KIT_FIELD).isTrue();
        Counting counting = kit ? Counting.PARTS : countingOf(variant, level);
        String place = level.at("location_id").text();
        String detail = place.isEmpty() ? ONLY_LOCATION : place;
        BigDecimal price = variant.at("price").decimal();
        BigDecimal sale = variant.at("promotional_price").decimal();
        String category = translated(product.at("categories").first().at("name"));
        List<String> options =
                variant.at("values").items().stream().map(this::translated).toList();
        return new ShopItem(
                new ItemRef(variant.at("id").text(), product.at("id").text(), counting == Counting.OWN ? detail : ""),
                variant.at("sku").textOrNull(),
                ShopItem.variantName(translated(product.at("name")), options),
                variant.at("barcode").textOrNull(),
                category.isEmpty() ? null : category,
                product.at("brand").textOrNull(),
                price,
                sale != null && sale.signum() > 0
                        ? List.of(new Sale(variant.at("id").text(), sale, price != null && sale.compareTo(price) < 0))
                        : List.of(),
                ShopItem.Stock.of(counting, stock, false),
                !kit,
                null);
    }

    /** What holds the stock at the location. The variant's own stock is the sum over all locations. */
    private JsonNode levelOf(JsonNode variant) {
        List<JsonNode> levels = variant.at("inventory_levels").items();
        if (location == null && levels.size() <= 1) {
            return levels.isEmpty() ? variant : levels.get(0);
        }
        return levels.stream()
                .filter(level -> level.at("location_id").text().equals(location))
                .findFirst()
                .orElse(JsonNode.MISSING);
    }

    /** No count means unlimited, and any number sent would begin one. */
    private static Counting countingOf(JsonNode variant, JsonNode level) {
        if (!variant.at("stock_management").isTrue()) {
            return Counting.NONE;
        }
        if (level.isMissing()) {
            return Counting.ELSEWHERE;
        }
        return level.at("stock").decimal() == null ? Counting.NONE : Counting.OWN;
    }
}
