package app.lote.remote.shop.shopify;

import static app.lote.remote.shop.shopify.ShopifyQueries.globalId;
import static app.lote.remote.shop.shopify.ShopifyQueries.plainId;
import static java.util.Objects.requireNonNull;

import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One bulk call, which for Shopify is one request for the stocks and one for the prices. */
final class ShopifyWrite {
    /** A number that GraphQL's Int cannot hold would fail the whole request. */
    private static final BigDecimal MOST_STOCK = BigDecimal.valueOf(1_000_000_000);

    private final ShopifyApi api;
    private final ShopErrors errors;
    private final String location;
    private final Map<String, BigDecimal> prices = new HashMap<>();
    private final Map<String, BigDecimal> stocks = new HashMap<>();
    private final Map<String, Message> refusals = new HashMap<>();

    ShopifyWrite(ShopifyApi api, ShopErrors errors, String location) {
        this.api = api;
        this.errors = errors;
        this.location = location;
    }

    List<WriteResult> send(List<ItemWrite> writes) {
        List<ItemWrite> open = writes.stream().filter(this::hasStockToSend).toList();
        while (!open.isEmpty()) {
            open = sendStocks(open);
        }
        List<ItemWrite> priced = writes.stream().filter(this::hasPriceToSend).toList();
        if (!priced.isEmpty()) {
            prices.putAll(
                    stocks.isEmpty() ? sendPrices(priced) : ShopErrors.afterPartialWrite(() -> sendPrices(priced)));
        }
        return writes.stream()
                .map(ShopifyWrite::idOf)
                .map(id -> new WriteResult(id, prices.get(id), stocks.get(id), null, refusals.get(id)))
                .toList();
    }

    private boolean hasStockToSend(ItemWrite write) {
        BigDecimal stock = write.stock();
        if (stock == null) {
            return false;
        }
        if (VariantDetail.of(write.ref()).inventoryItem().isEmpty()) {
            refusals.put(idOf(write), Message.of("connector.item.uncounted"));
        } else if (stock.abs().compareTo(MOST_STOCK) > 0) {
            refusals.put(idOf(write), Message.of("connector.item.stock-range", stock));
        }
        return !refusals.containsKey(idOf(write));
    }

    private boolean hasPriceToSend(ItemWrite write) {
        VariantPrices before = VariantDetail.of(write.ref()).prices();
        if (write.price() != null && before.wouldBeginSale(write.price())) {
            refusals.put(idOf(write), Message.of("connector.item.would-begin-sale", before.compareAt()));
            return false;
        }
        return write.price() != null;
    }

    /** One item's error makes Shopify apply none. Returns the others, to be sent without it. */
    private List<ItemWrite> sendStocks(List<ItemWrite> writes) {
        List<?> quantities = writes.stream().map(this::quantityOf).toList();
        Map<String, ?> input = Map.of("name", "available", "reason", "correction", "quantities", quantities);
        Map<String, ?> variables =
                Map.of("input", input, "key", UUID.randomUUID().toString());
        JsonNode payload = api.mutate(ShopifyQueries.SET_STOCK, variables, 1, "write_inventory")
                .at("inventorySetQuantities");
        List<JsonNode> userErrors = userErrorsOf(payload);
        if (userErrors.isEmpty()) {
            writes.forEach(write -> stocks.put(idOf(write), requireNonNull(write.stock())));
            return List.of();
        }
        if (userErrors.stream().anyMatch(error -> error.at("code").text().startsWith("IDEMPOTENCY_"))) {
            throw ShopErrors.unanswered(Message.of("connector.fault.incomplete"), true);
        }
        if (!payload.at("inventoryAdjustmentGroup").isMissing()) {
            throw ShopErrors.incomplete();
        }
        userErrors.forEach(error -> note(error, writes));
        return writes.stream()
                .filter(write -> !refusals.containsKey(idOf(write)))
                .toList();
    }

    private Map<String, @Nullable Object> quantityOf(ItemWrite write) {
        Map<String, @Nullable Object> quantity = new HashMap<>();
        quantity.put(
                "inventoryItemId",
                globalId("InventoryItem", VariantDetail.of(write.ref()).inventoryItem()));
        quantity.put("locationId", location);
        quantity.put("quantity", requireNonNull(write.stock()).toBigInteger());
        // It must be present even when it is null, which skips the comparison.
        BigDecimal expected = write.expectedStock();
        quantity.put("changeFromQuantity", expected == null ? null : expected.toBigInteger());
        return quantity;
    }

    /** Returns the regular prices that the shop shows afterwards, by id. */
    private Map<String, BigDecimal> sendPrices(List<ItemWrite> writes) {
        Map<String, List<ItemWrite>> byProduct = new LinkedHashMap<>();
        writes.forEach(write -> byProduct
                .computeIfAbsent(write.ref().owner(), any -> new ArrayList<>())
                .add(write));
        List<List<ItemWrite>> products = List.copyOf(byProduct.values());
        Map<String, Object> variables = new HashMap<>();
        for (int at = 0; at < products.size(); at++) {
            variables.put(
                    "product" + at,
                    globalId("Product", products.get(at).get(0).ref().owner()));
            variables.put(
                    "variants" + at,
                    products.get(at).stream().map(ShopifyWrite::pricesOf).toList());
        }
        JsonNode data =
                api.mutate(ShopifyQueries.setPrices(products.size()), variables, products.size(), "write_products");
        Map<String, BigDecimal> shown = new HashMap<>();
        for (int at = 0; at < products.size(); at++) {
            for (JsonNode error : userErrorsOf(data.at("p" + at))) {
                note(error, products.get(at));
            }
            for (JsonNode variant : data.at("p" + at, "productVariants").items()) {
                VariantPrices after = VariantPrices.of(variant);
                if (after != null) {
                    shown.put(plainId(variant.at("id").text()), after.regular());
                }
            }
        }
        return shown;
    }

    private static Map<String, @Nullable String> pricesOf(ItemWrite write) {
        Map<String, @Nullable String> fields = VariantDetail.of(write.ref())
                .prices()
                .fieldsFor(
                        requireNonNull(write.price()),
                        write.saleToRestore().map(Sale::price).orElse(null));
        fields.put("id", globalId("ProductVariant", idOf(write)));
        return fields;
    }

    private static List<JsonNode> userErrorsOf(JsonNode payload) {
        if (!payload.at("userErrors").isList()) {
            throw ShopErrors.incomplete();
        }
        return payload.at("userErrors").items();
    }

    /** An error's path holds the index of its item. One without an index is about them all. */
    private void note(JsonNode error, List<ItemWrite> sent) {
        Message why = error.at("code").text().equals("CHANGE_FROM_QUANTITY_STALE")
                ? WriteResult.STOCK_MOVED
                : errors.refusal(error.at("message").text());
        error.at("field").items().stream()
                .map(step -> step.whole(-1))
                .filter(index -> index >= 0 && index < sent.size())
                .findFirst()
                .map(index -> List.of(sent.get(index.intValue())))
                .orElse(sent)
                .forEach(write -> refusals.putIfAbsent(idOf(write), why));
    }

    private static String idOf(ItemWrite write) {
        return write.ref().id();
    }
}
