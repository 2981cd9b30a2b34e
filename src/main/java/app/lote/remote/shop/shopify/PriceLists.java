package app.lote.remote.shop.shopify;

import app.lote.model.shop.remote.FixedPrice;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the fixed prices of Shopify's markets and B2B catalogs. Their other prices follow the variant's own. */
final class PriceLists {
    private final ShopifyApi api;
    private final ShopErrors errors;

    PriceLists(ShopifyApi api, ShopErrors errors) {
        this.api = api;
        this.errors = errors;
    }

    List<FixedPrice> fixedPrices() {
        return nodesOf(
                        ShopifyQueries.PRICE_LISTS,
                        Map.of("first", ShopifyQueries.PRICE_LISTS_PER_QUERY),
                        ShopifyQueries.PRICE_LISTS_PER_QUERY,
                        "priceLists")
                .stream()
                .filter(list -> list.at("fixedPricesCount").whole(0) > 0)
                .flatMap(list -> fixedPricesOf(list).stream())
                .toList();
    }

    private List<FixedPrice> fixedPricesOf(JsonNode list) {
        int size = ShopifyQueries.FIXED_PRICES_PER_QUERY;
        Map<String, ?> variables = Map.of("list", list.at("id").text(), "first", size);
        List<FixedPrice> prices = new ArrayList<>();
        for (JsonNode entry : nodesOf(
                ShopifyQueries.FIXED_PRICES,
                variables,
                size * ShopifyQueries.POINTS_PER_FIXED_PRICE,
                "priceList",
                "prices")) {
            BigDecimal amount = entry.at("price", "amount").decimal();
            if (amount == null) {
                throw errors.unexpected();
            }
            prices.add(new FixedPrice(
                    ShopifyQueries.plainId(entry.at("variant", "id").text()),
                    list.at("name").text(),
                    amount,
                    entry.at("price", "currencyCode").text()));
        }
        return prices;
    }

    /** Of all pages of the list at that path. */
    private List<JsonNode> nodesOf(String query, Map<String, ?> variables, int points, String... path) {
        Map<String, Object> asked = new HashMap<>(variables);
        Set<String> cursors = new HashSet<>();
        List<JsonNode> nodes = new ArrayList<>();
        while (true) {
            JsonNode page = api.query(query, asked, ShopifyQueries.POINTS_PER_QUERY + points, "read_products")
                    .at(path);
            nodes.addAll(errors.requireList(page.at("nodes")));
            String next = page.at("pageInfo", "endCursor").text();
            if (!page.at("pageInfo", "hasNextPage").isTrue()) {
                return nodes;
            }
            if (!cursors.add(next)) {
                throw errors.ignoresQuery();
            }
            asked.put("after", next);
        }
    }
}
