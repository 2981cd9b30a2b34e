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
 * @param sales its own, whether that runs or not, and those of the translations that it stands for
 * @param takesPrice false for a parent of variants or of a group, and for a kit, which have no price of their own
 * @param strayPrice what customers pay, if that is neither the regular price nor the sale's, as after a save that broke off
 */
public record ShopItem(
        ItemRef ref,
        @Nullable String sku,
        String name,
        @Nullable String barcode,
        @Nullable String category,
        @Nullable String brand,
        @Nullable BigDecimal price,
        List<Sale> sales,
        Stock stock,
        boolean takesPrice,
        @Nullable BigDecimal strayPrice) {

    /**
     * How the shop decides whether the item can be bought.
     *
     * @param count at the connection's location; null unless {@code counting} is {@code OWN}. It may be negative
     * @param status null unless the item is not counted, and the shop lets it be marked instead
     * @param sellsAtZero whether customers can still buy it after Lote's stock of 0 was sent or skipped
     */
    public record Stock(
            Counting counting,
            @Nullable BigDecimal count,
            @Nullable StockStatus status,
            boolean sellsAtZero) {
        /** For a shop that has no status to mark. What it does not count, it sells without limit. */
        public static Stock of(Counting counting, @Nullable BigDecimal count, boolean takesBackorders) {
            return new Stock(
                    counting,
                    counting == Counting.OWN ? count : null,
                    null,
                    takesBackorders || counting == Counting.NONE);
        }
    }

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

    /** The highest, also of sales that do not run now. */
    public @Nullable BigDecimal salePrice() {
        return sales.stream().map(Sale::price).max(BigDecimal::compareTo).orElse(null);
    }

    /** Those of the sales whose items have none now. */
    public List<Sale> lacking(List<Sale> wanted) {
        return wanted.stream()
                .filter(sale -> sales.stream().noneMatch(own -> own.item().equals(sale.item())))
                .toList();
    }

    public Counting counting() {
        return stock.counting();
    }
}
