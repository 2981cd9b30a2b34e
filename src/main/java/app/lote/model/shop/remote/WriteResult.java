package app.lote.model.shop.remote;

import app.lote.text.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What came of one item's write. A value arrived if it is shown here as it was sent: a shop may drop or alter a value
 * without an error, and may take an item's price while it refuses its stock. Ignore a value that was not sent.
 *
 * @param price the regular price that the shop shows afterwards; null if it refused the price or shows none
 * @param stock likewise
 * @param status likewise
 * @param error why the shop refused one value or both, as a whole sentence
 */
public record WriteResult(
        String id,
        @Nullable BigDecimal price,
        @Nullable BigDecimal stock,
        @Nullable StockStatus status,
        @Nullable Message error) {

    /** The error of a stock that was not set because the shop no longer had {@link ItemWrite#expectedStock}. */
    public static final Message STOCK_MOVED = Message.of("connector.item.stock-moved");

    /** The error of a price that has arrived without the sale that was to come back with it. */
    public static final Message SALE_MISSING = Message.of("connector.item.sale-missing");

    /** For an item that was read after the write. */
    public static WriteResult readBack(ItemWrite write, ShopItem item) {
        return new WriteResult(
                item.id(),
                item.price(),
                item.stock().count(),
                item.stock().status(),
                item.lacking(write.salesToRestore()).isEmpty() ? null : SALE_MISSING);
    }

    public static WriteResult refused(String id, Message error) {
        return new WriteResult(id, null, null, null, error);
    }
}
