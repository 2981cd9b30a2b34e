package app.lote.remote.shop.nuvemshop;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.remote.shop.transport.WrittenItems;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One bulk call. Nuvemshop's reply holds no values, so what it reports as a success is read back. */
final class NuvemshopWrite {
    static final String BULK_PATH = "products/stock-price";

    private final NuvemshopApi api;
    private final ShopErrors errors;
    private final Function<List<ItemRef>, List<ShopItem>> reading;
    private final Map<String, Message> refusals = new HashMap<>();
    private boolean anyApplied;

    NuvemshopWrite(NuvemshopApi api, ShopErrors errors, Function<List<ItemRef>, List<ShopItem>> reading) {
        this.reading = reading;
        this.api = api;
        this.errors = errors;
    }

    List<WriteResult> send(List<ItemWrite> writes) {
        writes.stream().filter(NuvemshopWrite::needsOwnRequest).forEach(write -> inTurn(() -> sendPriceAlone(write)));
        List<ItemWrite> inBulk = writes.stream()
                .filter(write -> !isRefused(write) && (priceInBulk(write) != null || stockToSend(write) != null))
                .toList();
        if (!inBulk.isEmpty()) {
            sendOrHalve(inBulk);
        }
        // An item whose stock was refused may have had its price taken by then.
        List<ItemWrite> taken = writes.stream()
                .filter(write -> !isRefused(write) || needsOwnRequest(write))
                .toList();
        Map<String, WriteResult> shown = WrittenItems.readBack(taken, reading);
        return writes.stream()
                .map(write -> resultOf(write, shown.get(write.ref().id())))
                .toList();
    }

    /** The bulk route knows no promotional price, and is not documented to take a price away. */
    private static boolean needsOwnRequest(ItemWrite write) {
        return write.clearsPrice() || !write.sales().isEmpty();
    }

    private static @Nullable BigDecimal priceInBulk(ItemWrite write) {
        return needsOwnRequest(write) ? null : write.price();
    }

    /** A promotional price that was left in place would begin its sale again with the next rise. Returns whether it was taken. */
    private boolean sendPriceAlone(ItemWrite write) {
        Map<String, @Nullable Object> variant = new LinkedHashMap<>();
        variant.put("id", Long.parseLong(write.ref().id()));
        variant.put("price", write.price() == null ? null : write.price().toPlainString());
        variant.put(
                "promotional_price",
                write.saleToRestore().map(sale -> sale.price().toPlainString()).orElse(null));
        ShopReply reply =
                api.patch("products/" + write.ref().owner() + "/variants", JsonBody.ofWrite(List.of(variant)));
        if (isRefusal(reply)) {
            refuse(write, reply.body());
            return false;
        }
        api.bodyOf(reply, true);
        anyApplied = true;
        return true;
    }

    private boolean inTurn(Supplier<Boolean> request) {
        return anyApplied ? ShopErrors.afterPartialWrite(request) : request.get();
    }

    private static boolean isRefusal(ShopReply reply) {
        return reply.status() == 422 || (reply.status() == 404 && !reply.body().isMissing());
    }

    private boolean isRefused(ItemWrite write) {
        return refusals.containsKey(write.ref().id());
    }

    /** One bad value, or one variant that is gone, fails a whole request, and the reply does not say which it is. */
    private void sendOrHalve(List<ItemWrite> writes) {
        if (!inTurn(() -> settle(writes))) {
            sendOrHalve(writes.subList(0, writes.size() / 2));
            sendOrHalve(writes.subList(writes.size() / 2, writes.size()));
        }
    }

    /** False if several were refused together. */
    private boolean settle(List<ItemWrite> writes) {
        ShopReply reply = api.patch(BULK_PATH, JsonBody.ofWrite(productsOf(writes)));
        if (isRefusal(reply)) {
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
        refusals.put(
                write.ref().id(),
                errors.refusal(reasons.isBlank() ? reply.at("description").text() : reasons));
    }

    /** A count that only the write and a sale after it explain has arrived. Sending it again would undo that sale. */
    private WriteResult resultOf(ItemWrite write, @Nullable WriteResult shown) {
        String id = write.ref().id();
        Message refusal = refusals.get(id);
        if (shown == null) {
            return WriteResult.refused(id, requireNonNullElse(refusal, errors.refusal("")));
        }
        BigDecimal sent = refusal == null ? stockToSend(write) : null;
        BigDecimal stock =
                sent == null ? null : isSoldFrom(sent, write.expectedStock(), shown.stock()) ? sent : shown.stock();
        Message why = refusal != null ? refusal : shown.error() != null ? shown.error() : whyNoStock(write);
        return new WriteResult(id, shown.price(), stock, null, why);
    }

    private static boolean isSoldFrom(BigDecimal sent, @Nullable BigDecimal before, @Nullable BigDecimal shown) {
        return shown != null
                && shown.compareTo(sent) < 0
                && (before == null || before.compareTo(sent) > 0 || before.compareTo(shown) < 0);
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
        BigDecimal price = priceInBulk(write);
        if (price != null) {
            variant.put("price", new BigDecimal(price.toPlainString()));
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
