package app.lote.model.shop.remote;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a shop's items: some hundreds as a rule, at times some thousands, and possibly none.
 *
 * @param next the cursor of the following page, which may be stored; null after the last
 * @param isWholeRest whether it is all the rest of a shop that could not be paged, which takes many requests to read
 */
public record ItemPage(List<ShopItem> items, @Nullable String next, boolean isWholeRest) {
    public ItemPage {
        items = List.copyOf(items);
    }

    public ItemPage(List<ShopItem> items, @Nullable String next) {
        this(items, next, false);
    }
}
