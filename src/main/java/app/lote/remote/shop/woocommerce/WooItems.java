package app.lote.remote.shop.woocommerce;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.remote.json.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Makes items of WooCommerce's products and variations. */
final class WooItems {
    private static final String SHARED_FIELDS =
            "id,sku,global_unique_id,regular_price,sale_price,manage_stock,stock_quantity";
    static final String PRODUCT_FIELDS = SHARED_FIELDS + ",type,name,categories,brands,variations";
    static final String VARIATION_FIELDS = SHARED_FIELDS + ",attributes";

    private static final Set<String> PARENT_TYPES = Set.of("variable", "variable-subscription", "grouped");

    private WooItems() {}

    static ShopItem product(JsonNode product) {
        boolean takesPrice = !PARENT_TYPES.contains(product.at("type").text());
        return new ShopItem(
                new ItemRef(product.at("id").text(), null, ""),
                product.at("sku").textOrNull(),
                plain(product.at("name")),
                product.at("global_unique_id").textOrNull(),
                firstName(product.at("categories")),
                firstName(product.at("brands")),
                takesPrice ? product.at("regular_price").decimal() : null,
                takesPrice ? product.at("sale_price").decimal() : null,
                stockOf(product),
                countingOf(product),
                takesPrice);
    }

    static ShopItem variation(JsonNode variation, ShopItem parent) {
        List<String> options = variation.at("attributes").items().stream()
                .map(attribute -> plain(attribute.at("option")))
                .toList();
        return new ShopItem(
                new ItemRef(variation.at("id").text(), parent.id(), ""),
                own(variation.at("sku"), parent.sku()),
                ShopItem.variantName(parent.name(), options),
                own(variation.at("global_unique_id"), parent.barcode()),
                parent.category(),
                parent.brand(),
                variation.at("regular_price").decimal(),
                variation.at("sale_price").decimal(),
                stockOf(variation),
                countingOf(variation),
                true);
    }

    /** A product that counts its stock but was never given a count sells as if it had none. */
    static @Nullable BigDecimal stockOf(JsonNode item) {
        if (countingOf(item) != Counting.OWN) {
            return null;
        }
        BigDecimal stock = item.at("stock_quantity").decimal();
        return stock == null ? BigDecimal.ZERO : stock;
    }

    private static Counting countingOf(JsonNode item) {
        return switch (item.at("manage_stock").text()) {
            case "true" -> Counting.OWN;
            case "parent" -> Counting.PARENT;
            default -> Counting.NONE;
        };
    }

    /** A variation shows its parent's code where it has none. */
    private static @Nullable String own(JsonNode code, @Nullable String ofParent) {
        return code.text().equals(ofParent) ? null : code.textOrNull();
    }

    private static @Nullable String firstName(JsonNode terms) {
        String name = plain(terms.first().at("name"));
        return name.isEmpty() ? null : name;
    }

    /** WordPress stores names as HTML. */
    private static String plain(JsonNode name) {
        return Parser.unescapeEntities(name.text(), true);
    }
}
