package app.lote.model.shop.remote;

import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A product or a variant as its shop shows it. Text is plain and stripped, and null where the shop has none.
 *
 * @param sku its own; null for a variant that only shows its parent's
 * @param name for a variant, its parent's name and its options
 * @param price the regular price, never the sale's; null if it has none
 * @param salePrice null unless a sale is running or scheduled
 * @param stock at the connection's location; null unless {@code counting} is {@code OWN}. It may be negative
 * @param takesPrice false for a parent of variants or of a group, which has no price of its own
 */
public record ShopItem(
        ItemRef ref,
        @Nullable String sku,
        String name,
        @Nullable String barcode,
        @Nullable String category,
        @Nullable String brand,
        @Nullable BigDecimal price,
        @Nullable BigDecimal salePrice,
        @Nullable BigDecimal stock,
        Counting counting,
        boolean takesPrice) {

    /** Whether and where the shop counts an item's stock. A stock may be sent only for {@code OWN}. */
    public enum Counting implements Keyed {
        OWN,
        /** It is unlimited, or only marked as in stock or not. */
        NONE,
        /** Its parent keeps one count for all variants. */
        PARENT,
        /** It is counted, but not at the connection's location. */
        ELSEWHERE,
        /** It is a bundle, whose count follows from its parts. */
        PARTS
    }

    /** The same for every shop, such as "Shirt - Blue, M". */
    public static String variantName(String parent, List<String> options) {
        String chosen = options.stream().filter(option -> !option.isEmpty()).collect(Collectors.joining(", "));
        return chosen.isEmpty() ? parent : parent + " - " + chosen;
    }

    public String id() {
        return ref.id();
    }
}
