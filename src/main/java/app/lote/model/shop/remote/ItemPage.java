package app.lote.model.shop.remote;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a shop's items: some hundreds as a rule, a few thousand at most, and possibly none.
 *
 * @param next the cursor of the following page, which may be stored; null after the last
 */
public record ItemPage(List<ShopItem> items, @Nullable String next) {
    public ItemPage {
        items = List.copyOf(items);
    }
}
