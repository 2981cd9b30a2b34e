package app.lote.remote.shop.nuvemshop;

import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One bulk call. Nuvemshop's reply holds no values, so one that it reports as a success is taken as shown. */
final class NuvemshopWrite {
    private final NuvemshopApi api;
    private final ShopErrors errors;
    private final Map<String, WriteResult> results = new HashMap<>();
    private boolean anyApplied;

    NuvemshopWrite(NuvemshopApi api, ShopErrors errors) {
        this.api = api;
        this.errors = errors;
    }

    List<WriteResult> send(List<ItemWrite> writes) {
        List<ItemWrite> sendable = writes.stream()
                .filter(write -> write.price() != null || stockToSend(write) != null)
                .toList();
        if (!sendable.isEmpty()) {
            sendOrHalve(sendable);
        }
        return writes.stream()
                .map(write -> results.getOrDefault(write.ref().id(), accepted(write)))
                .toList();
    }

    /** One bad value, or one variant that is gone, fails a whole request, and the reply does not say which it is. */
    private void sendOrHalve(List<ItemWrite> writes) {
        boolean settled = anyApplied ? ShopErrors.afterPartialWrite(() -> settle(writes)) : settle(writes);
        if (!settled) {
            sendOrHalve(writes.subList(0, writes.size() / 2));
            sendOrHalve(writes.subList(writes.size() / 2, writes.size()));
        }
    }

    /** False if several were refused together. */
    private boolean settle(List<ItemWrite> writes) {
        ShopReply reply = api.patchStockAndPrice(JsonBody.ofWrite(productsOf(writes)));
        if (reply.status() == 422 || (reply.status() == 404 && !reply.body().isMissing())) {
            if (writes.size() == 1) {
                refuse(writes.get(0), reply.body());
            }
            return writes.size() == 1;
        }
        Map<String, JsonNode> shown = new HashMap<>();
        api.bodyOf(reply, true).items().stream()
                .flatMap(product -> product.at("variants").items().stream())
                .forEach(variant -> shown.put(variant.at("id").text(), variant));
        anyApplied = true;
        for (ItemWrite write : writes) {
            JsonNode variant = shown.getOrDefault(write.ref().id(), JsonNode.MISSING);
            if (variant.at("success").isMissing()) {
                throw ShopErrors.incomplete();
            }
            if (!variant.at("success").isTrue()) {
                refuse(write, variant);
            }
        }
        return true;
    }

    /** The reasons stand in lists under each field's name, or else in a description. */
    private void refuse(ItemWrite write, JsonNode reply) {
        String reasons = reply.items().stream()
                .filter(JsonNode::isList)
                .map(field -> field.first().text())
                .collect(Collectors.joining(" "));
        String id = write.ref().id();
        results.put(
                id,
                WriteResult.refused(
                        id,
                        errors.refusal(
                                reasons.isBlank() ? reply.at("description").text() : reasons)));
    }

    private static WriteResult accepted(ItemWrite write) {
        return new WriteResult(write.ref().id(), write.price(), stockToSend(write), null, whyNoStock(write));
    }

    private static @Nullable BigDecimal stockToSend(ItemWrite write) {
        return whyNoStock(write) == null ? write.stock() : null;
    }

    private static @Nullable Message whyNoStock(ItemWrite write) {
        if (write.stock() == null) {
            return null;
        }
        if (write.ref().detail().isEmpty()) {
            return Message.of("connector.item.uncounted");
        }
        return write.stock().signum() < 0 ? Message.of("connector.item.stock-range", write.stock()) : null;
    }

    private static List<?> productsOf(List<ItemWrite> writes) {
        Map<String, List<Object>> variants = new LinkedHashMap<>();
        writes.forEach(write -> variants.computeIfAbsent(write.ref().owner(), any -> new ArrayList<>())
                .add(variantOf(write)));
        return variants.entrySet().stream()
                .map(product -> Map.of("id", Long.parseLong(product.getKey()), "variants", product.getValue()))
                .toList();
    }

    /** A value that does not change is left out: a null price hides the checkout, and an empty stock is unlimited. */
    private static Map<String, Object> variantOf(ItemWrite write) {
        Map<String, Object> variant = new LinkedHashMap<>();
        variant.put("id", Long.parseLong(write.ref().id()));
        if (write.price() != null) {
            variant.put("price", new BigDecimal(write.price().toPlainString()));
        }
        BigDecimal stock = stockToSend(write);
        if (stock != null) {
            String location = write.ref().detail();
            Map<String, ?> level = location.equals(NuvemshopItems.ONLY_LOCATION)
                    ? Map.of("stock", stock.toBigInteger())
                    : Map.of("stock", stock.toBigInteger(), "location_id", location);
            variant.put("inventory_levels", List.of(level));
        }
        return variant;
    }
}
