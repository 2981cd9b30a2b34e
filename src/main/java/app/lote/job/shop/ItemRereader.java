package app.lote.job.shop;

import app.lote.model.shop.remote.ShopItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads items again before they are written, so that an edit made in the shop during a long publish is seen. That takes of
 * the shop's allowance too, so it asks for a page of the listing where this costs less than naming the items would.
 */
final class ItemRereader {
    /** For this long after the listing began, it is fresh enough, and nothing is read again. */
    private static final long LISTING_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Several rounds may take their items from one reading of a page, until it is this old. */
    private static final long PAGE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final ShopCalls calls;
    private final Map<String, SharedPage> pagesByItem = new HashMap<>();
    private final long listedNanos;

    /** For targets that have not been read yet. */
    ItemRereader(ShopCalls calls) {
        this.calls = calls;
        this.listedNanos = System.nanoTime();
    }

    ItemRereader(ShopCalls calls, ShopListing listing, List<SendTarget> targets) {
        this.calls = calls;
        this.listedNanos = listing.startedNanos();
        Set<String> wanted = targets.stream().map(target -> target.ref.id()).collect(Collectors.toSet());
        for (ShopListing.Page page : listing.pages()) {
            List<String> ids = page.items().stream()
                    .map(ShopItem::id)
                    .filter(wanted::contains)
                    .toList();
            if (ids.size() > calls.itemsWorthAPage()) {
                SharedPage shared = new SharedPage(page.cursor(), ids.size());
                ids.forEach(id -> pagesByItem.put(id, shared));
            }
        }
    }

    /** Any thread may call. */
    void refresh(List<SendTarget> round) {
        boolean justListed = System.nanoTime() - listedNanos < LISTING_NANOS;
        List<SendTarget> byId = new ArrayList<>();
        for (SendTarget target : round) {
            if (target.tried || target.item == null) {
                byId.add(target);
            } else if (!justListed && !target.checkedByShop) {
                SharedPage page = pagesByItem.get(target.ref.id());
                target.item = page == null ? null : page.take(target.ref.id());
                if (target.item == null) {
                    byId.add(target);
                }
            }
        }
        Map<String, ShopItem> items =
                calls.read(byId.stream().map(target -> target.ref).toList());
        byId.forEach(target -> target.item = items.get(target.ref.id()));
    }

    private final class SharedPage {
        private final @Nullable String cursor;
        private @Nullable Map<String, ShopItem> items;
        private long readNanos;
        private int left;

        SharedPage(@Nullable String cursor, int targets) {
            this.cursor = cursor;
            this.left = targets;
        }

        /** Null if the item has left the page. */
        synchronized @Nullable ShopItem take(String id) {
            if (items == null || System.nanoTime() - readNanos > PAGE_NANOS) {
                items = calls.list(cursor).items().stream().collect(Collectors.toMap(ShopItem::id, item -> item));
                readNanos = System.nanoTime();
            }
            ShopItem item = items.get(id);
            if (--left == 0) {
                items = null;
            }
            return item;
        }
    }
}
