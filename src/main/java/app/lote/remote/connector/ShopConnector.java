package app.lote.remote.connector;

import app.lote.model.shop.remote.FixedPrice;
import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import app.lote.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes one shop; {@code ShopConnectors} opens one. Calls block, and any threads may make them at once.
 *
 * <p><b>Failures.</b> A call throws {@link ShopOutage} for trouble that may pass, {@link app.lote.support.Failure} for
 * a cause that the user must mend (a write that throws it changed nothing), and {@link
 * java.util.concurrent.CancellationException} after {@link #close}. No message holds the secret.
 *
 * <p><b>Who waits.</b> The connector keeps within the allowance that the shop states in its replies, and within {@link
 * WriteLimits#callsAtOnce} requests at once, by waiting inside a call, before it sends, for seconds at most. All other
 * waiting is the caller's: the connector never tries again after an outage, a throttle or a lost reply.
 */
public interface ShopConnector extends AutoCloseable {
    /** Sends no write, so it may miss that a key is read-only. It works before a location is picked, and fails for one that the shop lacks. */
    ShopFacts facts();

    /** Why the key may not write, as an empty write shows. Null if it may, or if {@link #facts} already tells. */
    default @Nullable Message tryEmptyWrite() {
        return null;
    }

    /** The facts, with all that can be found out about the key. */
    default ShopFacts test() {
        ShopFacts facts = facts();
        Message why = tryEmptyWrite();
        return why == null
                ? facts
                : new ShopFacts(
                        facts.currency(),
                        facts.decimals(),
                        facts.products(),
                        why,
                        facts.locations(),
                        facts.addsTax(),
                        facts.outdated());
    }

    /** The shop's own address, if a call has found that the connection's is only that of one of its pages. */
    default Optional<String> foundAddress() {
        return Optional.empty();
    }

    /**
     * One page of all the shop's items, drafts included. An item that the shop has all along is on exactly one page.
     * After an outage, ask again with the same cursor.
     *
     * @param cursor null for the first page, and then {@link ItemPage#next}
     */
    ItemPage list(@Nullable String cursor);

    /**
     * One item that stands for several with the same SKU, if they are translations of one product. Reading and writing
     * it reaches them all.
     */
    default Optional<ShopItem> joinTranslations(List<ShopItem> items) {
        return Optional.empty();
    }

    /** Those items as they are now, in any order, without the ones that are gone, and perhaps without barcodes. Give some hundreds at most. */
    List<ShopItem> read(List<ItemRef> items);

    /** Reading more than so many items of one page takes more of the allowance than listing that page again. */
    default int itemsWorthAPage() {
        return Integer.MAX_VALUE;
    }

    /** The prices that some markets have in place of an item's own, and that no write changes. */
    default List<FixedPrice> fixedPrices() {
        return List.of();
    }

    /** Sends nothing. After a throttle it may allow fewer items a call, but a call of the earlier size is still taken. */
    WriteLimits limits();

    /**
     * One bulk call. No value in it is ever sent again once the shop may have taken it.
     *
     * @param writes at most {@link WriteLimits#itemsPerCall}, of one {@link WriteLimits#groupOf group}, each item once
     * @return a result for each write, in the same order
     */
    List<WriteResult> write(List<ItemWrite> writes);

    /** Makes customers pay the regular price of an item that has a {@link ShopItem#strayPrice}. It fails as a write does. */
    default void repairPrice(ShopItem item) {}

    /** Ends every call and wait at once, from any thread, and interrupts none. A write so ended may have arrived. */
    @Override
    void close();
}
