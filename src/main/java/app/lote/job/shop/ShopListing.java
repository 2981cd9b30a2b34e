package app.lote.job.shop;

import app.lote.job.ProgressMeter;
import app.lote.model.change.Value;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Progress;
import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ShopItem;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All of a shop's items, as they were when a run read them. */
final class ShopListing {
    /** So many fit in a heap of 256 MB, beside what a publish of them all keeps. */
    static final int MOST_ITEMS = 100_000;

    private final List<ShopItem> items = new ArrayList<>();
    private final Map<String, ShopItem> bySku = new HashMap<>();
    private final Map<String, List<ShopItem>> sharedSkus = new HashMap<>();
    /** By their parent's id. Only a pull asks for them. */
    private final Map<String, Set<String>> variants = new HashMap<>();

    private final List<Page> pages = new ArrayList<>();
    private final long startedNanos = System.nanoTime();

    /** One page as it was read, with the cursor that asks for it. */
    record Page(@Nullable String cursor, List<ShopItem> items) {}

    private ShopListing() {}

    /** Blocks until the last page has come. */
    static ShopListing read(ShopRun run) {
        ShopListing listing = new ShopListing();
        requireRoom(run, run.facts().products());
        ProgressMeter meter = run.context().meter();
        meter.begin(Progress.Activity.READING_SHOP, Checkpoint.START);
        String cursor = null;
        do {
            run.calls().requireTimeLeft();
            ItemPage page = run.calls().list(cursor);
            if (!page.isWholeRest()) {
                listing.pages.add(new Page(cursor, page.items()));
            }
            page.items().forEach(listing::add);
            requireRoom(run, listing.items.size());
            meter.counted(listing.items.size());
            cursor = page.next();
        } while (cursor != null);
        listing.joinTranslations(run.calls());
        return listing;
    }

    /** As a sheet's would be stored; null if it has none of its own. */
    static @Nullable String skuOf(ShopItem item) {
        return item.sku() == null ? null : Normalizer.normalize(item.sku(), Normalizer.Form.NFC);
    }

    /** In the shop's order. */
    List<ShopItem> items() {
        return items;
    }

    /** Those that one request can ask for again. */
    List<Page> pages() {
        return pages;
    }

    /** Null unless exactly one item has that SKU. */
    @Nullable
    ShopItem find(@Nullable String sku) {
        return sku == null || sharedSkus.containsKey(sku) ? null : bySku.get(sku);
    }

    /** The SKUs of the item's variants, one to a line; null if it has none. */
    Value.@Nullable Text variantsOf(ShopItem parent) {
        if (variants.isEmpty() && !parent.takesPrice()) {
            items.stream()
                    .filter(item -> item.ref().parent() != null && find(skuOf(item)) != null)
                    .forEach(item -> variants.computeIfAbsent(item.ref().parent(), id -> new TreeSet<>())
                            .add(skuOf(item)));
        }
        Set<String> skus = parent.takesPrice() ? null : variants.get(parent.id());
        return skus == null ? null : new Value.Text(String.join("\n", skus));
    }

    Message whyNotFound(@Nullable String sku) {
        return Message.of(
                sku == null
                        ? "shop.skip.no-sku"
                        : sharedSkus.containsKey(sku) ? "shop.skip.shared-sku" : "shop.skip.missing");
    }

    /** No item was read before this {@link System#nanoTime}. */
    long startedNanos() {
        return startedNanos;
    }

    private void add(ShopItem item) {
        items.add(item);
        String sku = skuOf(item);
        ShopItem first = sku == null ? null : bySku.putIfAbsent(sku, item);
        if (first != null) {
            sharedSkus
                    .computeIfAbsent(sku, any -> new ArrayList<>(List.of(first)))
                    .add(item);
        }
    }

    /** The translations of a product become one item, in the place of the one whose id it has. */
    private void joinTranslations(ShopCalls calls) {
        Map<String, ShopItem> joined = new HashMap<>();
        sharedSkus.forEach((sku, sharing) -> calls.joinTranslations(sharing).ifPresent(item -> joined.put(sku, item)));
        sharedSkus.keySet().removeAll(joined.keySet());
        bySku.putAll(joined);
        items.removeIf(item -> !joined.getOrDefault(skuOf(item), item).id().equals(item.id()));
        items.replaceAll(item -> joined.getOrDefault(skuOf(item), item));
    }

    private static void requireRoom(ShopRun run, long items) {
        if (items > MOST_ITEMS) {
            throw Failure.of(Reason.TOO_LARGE, "shop.too-large", run.shop().name(), MOST_ITEMS);
        }
    }
}
