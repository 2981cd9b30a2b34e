package app.lote.testing.shop;

import static app.lote.testing.shop.MockShop.object;
import static app.lote.testing.shop.MockShop.text;

import com.google.gson.JsonObject;
import java.util.List;

/** {@link MockShopify}'s one price list, whose pages hold two prices. */
final class MockPriceLists {
    private static final int PAGE = 2;

    private MockPriceLists() {}

    static Object answer(List<MockItem> items, JsonObject variables) {
        List<MockItem> fixed =
                items.stream().filter(item -> item.fixedPrice != null).toList();
        if (!variables.has("list")) {
            Object list = object("id", "gid://shopify/PriceList/1", "name", "Europe", "fixedPricesCount", fixed.size());
            return object("priceLists", object("nodes", List.of(list), "pageInfo", object("hasNextPage", false)));
        }
        int from = variables.has("after") ? variables.get("after").getAsInt() : 0;
        List<?> nodes = fixed.stream()
                .skip(from)
                .limit(PAGE)
                .map(item -> object(
                        "price",
                        object("amount", text(item.fixedPrice), "currencyCode", "EUR"),
                        "variant",
                        object("id", "gid://shopify/ProductVariant/" + item.id)))
                .toList();
        Object pageInfo = object("hasNextPage", from + PAGE < fixed.size(), "endCursor", "" + (from + PAGE));
        return object("priceList", object("prices", object("nodes", nodes, "pageInfo", pageInfo)));
    }
}
