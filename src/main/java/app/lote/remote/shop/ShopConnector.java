package app.lote.remote.shop;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes one shop; {@link ShopConnectors} opens one. Calls block, and any threads may make them at once.
 *
 * <p><b>Failures.</b> A call throws {@link ShopOutage} for trouble that may pass, {@link app.lote.support.Failure} for
 * a cause that the user must mend (a write that throws it changed nothing), and {@link
 * java.util.concurrent.CancellationException} after {@link #close}. No message holds the secret.
 *
 * <p><b>Who waits.</b> The connector keeps within the allowance that the shop states in its replies, and within {@link
 * WriteLimits#callsAtOnce} requests at once, by waiting inside a call, before it sends, for seconds at most. All other
 * waiting is the caller's: the connector never tries again after an outage, a throttle or a lost reply.
 *
 * <p><b>As a price source.</b> Pass {@code ShopConnectors.priceSource(name, connection)} and the shop's own secret to
 * {@code PriceLookups} or {@code SourceProbe}. A secret saved under {@code Secrets.keyOf} that source is also found by
 * {@code Secrets.secretOf}, so an import needs to know nothing about shops.
 */
public interface ShopConnector extends AutoCloseable {
    /** Only reads, so it may take a key for one that writes. It works before a location is picked, and fails for one that the shop lacks. */
    ShopFacts facts();

    /** The facts, after trying the key with an empty write if the shop does not say what a key may do. */
    default ShopFacts test() {
        return facts();
    }

    /**
     * One page of all the shop's items, drafts included. An item that the shop has all along is on exactly one page.
     * After an outage, ask again with the same cursor.
     *
     * @param cursor null for the first page, and then {@link ItemPage#next}
     */
    ItemPage list(@Nullable String cursor);

    /** Those items as they are now, in any order, without the ones that are gone. Give some hundreds at most. */
    List<ShopItem> read(List<ItemRef> items);

    /** Reading more than so many items of one page takes more of the allowance than listing that page again. */
    default int itemsWorthAPage() {
        return Integer.MAX_VALUE;
    }

    /** Sends nothing. The items for a call may become fewer after a throttle; a call that was already cut still goes. */
    WriteLimits limits();

    /**
     * One bulk call. No value in it is ever sent again once the shop may have taken it.
     *
     * @param writes at most {@link WriteLimits#itemsPerCall}, of one {@link WriteLimits#groupOf group}, each item once
     * @return a result for each write, in the same order
     */
    List<WriteResult> write(List<ItemWrite> writes);

    /** Ends every call and wait at once, from any thread, and interrupts none. A write so ended may have arrived. */
    @Override
    void close();
}
