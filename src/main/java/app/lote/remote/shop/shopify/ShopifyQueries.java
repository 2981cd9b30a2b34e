package app.lote.remote.shop.shopify;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every GraphQL document that the connector sends, for version {@link #VERSION} of the Admin API. */
final class ShopifyQueries {
    static final String VERSION = "2026-10";

    /** The variant, its product, its inventory item, its level and that level's quantity cost a point each. */
    static final int POINTS_PER_VARIANT = 5;

    /** A list costs two points, and one for its first entry. */
    static final int POINTS_PER_BARCODE = 3;

    /** What a query costs beyond the objects in its list. */
    static final int POINTS_PER_QUERY = 3;

    static final int POINTS_PER_MUTATION = 10;

    static final String SCOPES = "query Scopes { currentAppInstallation { accessScopes { handle } } }";

    static final String SHOP =
            "query Shop { shop { currencyCode } productsCount(limit: null, query: \"-status:archived\") { count } }";

    static final int MOST_LOCATIONS = 250;

    static final String LOCATIONS =
            "query Locations { locations(first: " + MOST_LOCATIONS + ") { nodes { id name } } }";

    private static final String ITEM = """
            fragment Item on ProductVariant {
              id sku title price compareAtPrice inventoryPolicy requiresComponents
              product { id title productType vendor status hasOnlyDefaultVariant }
              inventoryItem {
                id tracked
                inventoryLevel(locationId: $location) { isActive quantities(names: ["available"]) { quantity } }
              }
            }""";

    static final String LIST = """
            query List($first: Int!, $filter: String!, $location: ID!) {
              productVariants(first: $first, query: $filter, sortKey: ID) {
                nodes { ...Item barcodes(first: 1) { nodes { value } } }
                pageInfo { hasNextPage }
              }
            }
            """ + ITEM;

    static final String READ = "query Read($ids: [ID!]!, $location: ID!) { nodes(ids: $ids) { ...Item } }\n" + ITEM;

    static final int FIXED_PRICES_PER_QUERY = 250;

    /** The entry, its amount and its variant. */
    static final int POINTS_PER_FIXED_PRICE = 3;

    static final int PRICE_LISTS_PER_QUERY = 25;

    static final String PRICE_LISTS = """
            query PriceLists($first: Int!, $after: String) {
              priceLists(first: $first, after: $after) {
                nodes { id name fixedPricesCount }
                pageInfo { hasNextPage endCursor }
              }
            }""";

    static final String FIXED_PRICES = """
            query FixedPrices($list: ID!, $first: Int!, $after: String) {
              priceList(id: $list) {
                prices(first: $first, after: $after, originType: FIXED) {
                  nodes { price { amount currencyCode } variant { id } }
                  pageInfo { hasNextPage endCursor }
                }
              }
            }""";

    static final String SET_STOCK = """
            mutation SetStock($input: InventorySetQuantitiesInput!, $key: String!) {
              inventorySetQuantities(input: $input) @idempotent(key: $key) {
                inventoryAdjustmentGroup { id }
                userErrors { code field message }
              }
            }""";

    private static final String PRICES_OF_A_PRODUCT = """
            p#: productVariantsBulkUpdate(productId: $product#, variants: $variants#, allowPartialUpdates: true) {
              productVariants { id price compareAtPrice }
              userErrors { field message }
            }
            """;

    private ShopifyQueries() {}

    /** The mutation takes one product, but a request may hold it many times: as p0, p1 and so on. */
    static String setPrices(int products) {
        return "mutation SetPrices(" + numbered("$product#: ID!, $variants#: [ProductVariantsBulkInput!]! ", products)
                + ") {\n" + numbered(PRICES_OF_A_PRODUCT, products) + "}";
    }

    static String globalId(String type, String id) {
        return "gid://shopify/" + type + "/" + id;
    }

    static String plainId(String globalId) {
        return globalId.substring(globalId.lastIndexOf('/') + 1);
    }

    private static String numbered(String template, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> template.replace("#", Integer.toString(number)))
                .collect(Collectors.joining());
    }
}
