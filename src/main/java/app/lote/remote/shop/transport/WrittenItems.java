package app.lote.remote.shop.transport;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads items right after a write whose reply does not show what the shop has stored. */
public final class WrittenItems {
    private WrittenItems() {}

    /** By id, without the items that are gone. */
    public static Map<String, WriteResult> readBack(
            List<ItemWrite> writes, Function<List<ItemRef>, List<ShopItem>> reading) {
        List<ItemRef> refs = writes.stream().map(ItemWrite::ref).toList();
        Map<String, ShopItem> items = ShopErrors.afterPartialWrite(() -> reading.apply(refs)).stream()
                .collect(Collectors.toMap(ShopItem::id, item -> item));
        Map<String, WriteResult> results = new HashMap<>();
        for (ItemWrite write : writes) {
            ShopItem item = items.get(write.ref().id());
            if (item != null) {
                results.put(item.id(), WriteResult.readBack(write, item));
            }
        }
        return results;
    }
}
