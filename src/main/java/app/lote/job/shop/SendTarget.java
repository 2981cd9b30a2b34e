package app.lote.job.shop;

import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A product that may have something to be sent, with what this run has learnt about its item. */
final class SendTarget {
    final int product;
    final ItemRef ref;

    /** The values that the shop has refused, which this job does not send again. */
    final Map<ShopField, Message> refusals = new HashMap<>(0);

    /** As it was last read; null if it is gone, or has not been read. */
    @Nullable
    ShopItem item;

    int lostReplies;

    /** How often the shop has refused its stock because a sale came between reading and writing. */
    int stockMoves;

    /** Only its stock is to be sent, and the shop refuses that if the listing's is out of date: no reading is needed. */
    boolean checkedByShop;

    /** Whether it has been in a round, so that the listing no longer tells how it stands. */
    boolean tried;

    SendTarget(int product, ItemRef ref, @Nullable ShopItem item) {
        this.product = product;
        this.ref = ref;
        this.item = item;
    }
}
