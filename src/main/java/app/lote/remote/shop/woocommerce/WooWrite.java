package app.lote.remote.shop.woocommerce;

import static java.util.Objects.requireNonNull;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.WrittenItems;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** One bulk call: a batch for the items, after those for their translations. */
final class WooWrite {
    private final WooApi api;
    private final WooReader reader;
    private final ShopErrors errors;
    private final List<ItemWrite> writes;
    private final Map<String, WriteResult> results = new HashMap<>();

    WooWrite(WooApi api, WooReader reader, ShopErrors errors, List<ItemWrite> writes) {
        this.writes = writes;
        this.api = api;
        this.reader = reader;
        this.errors = errors;
    }

    /** An item goes last, and only if its translations were taken, so that its new value shows that they have it too. */
    List<WriteResult> send() {
        sendByParent(writes.stream()
                .flatMap(write -> WooTranslations.of(write.ref()).stream().map(write::to))
                .toList());
        for (ItemWrite write : writes) {
            WooTranslations.of(write.ref()).stream()
                    .map(translation -> resultOf(translation).error())
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(why -> results.put(
                            write.ref().id(), WriteResult.refused(write.ref().id(), why)));
        }
        sendByParent(writes.stream()
                .filter(write -> !results.containsKey(write.ref().id()))
                .toList());
        // A reply shows the values as a plugin has adjusted them, so only a reading tells whether the shop altered one.
        List<ItemWrite> inDoubt = writes.stream().filter(this::isInDoubt).toList();
        results.putAll(WrittenItems.readBack(inDoubt, reader::read));
        return writes.stream().map(write -> resultOf(write.ref())).toList();
    }

    /** Some versions move a variation to whichever parent the address names. */
    private void sendByParent(List<ItemWrite> some) {
        Map<String, List<ItemWrite>> byPath = new LinkedHashMap<>();
        for (ItemWrite write : some) {
            String parent = write.ref().parent();
            byPath.computeIfAbsent(
                            parent == null ? "products/batch" : "products/" + parent + "/variations/batch",
                            any -> new ArrayList<>())
                    .add(write);
        }
        byPath.forEach((path, siblings) -> {
            // No request is larger than the call, whose size the caller has fitted to the shop.
            for (List<ItemWrite> batch : ListUtils.partition(siblings, writes.size())) {
                results.putAll(
                        results.isEmpty() ? post(path, batch) : ShopErrors.afterPartialWrite(() -> post(path, batch)));
            }
        });
    }

    private Map<String, WriteResult> post(String path, List<ItemWrite> siblings) {
        JsonBody batch = JsonBody.ofWrite(
                Map.of("update", siblings.stream().map(WooWrite::changeOf).toList()));
        Map<String, WriteResult> shown = new HashMap<>();
        for (JsonNode item :
                api.bodyOf(api.post(path, batch), true).at("update").items()) {
            String id = WooItems.idOf(item);
            shown.put(
                    id,
                    item.at("error").isMissing()
                            ? new WriteResult(
                                    id,
                                    item.at("regular_price").decimal(),
                                    WooItems.countOf(item),
                                    WooItems.statusOf(item),
                                    null)
                            : WriteResult.refused(
                                    id,
                                    errors.refusal(item.at("error", "message").text())));
        }
        if (!siblings.stream().allMatch(write -> shown.containsKey(write.ref().id()))) {
            throw ShopErrors.incomplete();
        }
        return shown;
    }

    private boolean isInDoubt(ItemWrite write) {
        WriteResult result = resultOf(write.ref());
        return result.error() == null
                && (!write.salesToRestore().isEmpty()
                        || differs(write.price(), result.price())
                        || differs(write.stock(), result.stock())
                        || (write.clearsPrice() && result.price() != null)
                        || (write.status() != null && write.status() != result.status()));
    }

    private WriteResult resultOf(ItemRef item) {
        return requireNonNull(results.get(item.id()));
    }

    private static boolean differs(@Nullable BigDecimal sent, @Nullable BigDecimal shown) {
        return sent != null && (shown == null || sent.compareTo(shown) != 0);
    }

    /** WooCommerce checks nothing in a batch: it would read the price 1E+3 as 13. */
    private static Map<String, Object> changeOf(ItemWrite write) {
        Map<String, Object> change = new LinkedHashMap<>();
        change.put("id", Long.parseLong(write.ref().id()));
        if (write.price() != null) {
            change.put("regular_price", write.price().toPlainString());
        } else if (write.clearsPrice()) {
            change.put("regular_price", "");
        }
        write.saleToRestore().ifPresent(sale -> {
            change.put("sale_price", sale.price().toPlainString());
            change.put("date_on_sale_from_gmt", Objects.toString(sale.from(), ""));
            change.put("date_on_sale_to_gmt", Objects.toString(sale.until(), ""));
        });
        if (write.stock() != null) {
            change.put("stock_quantity", write.stock().toBigInteger());
        }
        if (write.status() != null) {
            change.put("stock_status", WooItems.nameOf(write.status()));
        }
        return change;
    }
}
