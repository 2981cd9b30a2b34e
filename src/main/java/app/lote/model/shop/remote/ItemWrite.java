package app.lote.model.shop.remote;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * New values for one item. A null value is not sent, and at least one must be given.
 *
 * @param ref from the latest reading of the item
 * @param price the regular price, already rounded to the shop's decimals
 * @param stock a whole number, and only for an item that counts its own stock
 * @param expectedStock the stock last read. A shop that can compare and set refuses the stock if it has another by now
 * @param clearsPrice whether the item is to have no price, as before a publish gave it its first
 * @param status only for an item that has one
 * @param sales those that the price ends, and those under it that are to come back with it
 */
public record ItemWrite(
        ItemRef ref,
        @Nullable BigDecimal price,
        @Nullable BigDecimal stock,
        @Nullable BigDecimal expectedStock,
        boolean clearsPrice,
        @Nullable StockStatus status,
        List<Sale> sales) {

    public ItemWrite {
        if (price == null && stock == null && !clearsPrice && status == null) {
            throw new IllegalArgumentException("Nothing to write for " + ref.id());
        }
        if (stock != null && stock.stripTrailingZeros().scale() > 0) {
            throw new IllegalArgumentException("The stock of " + ref.id() + " is not whole");
        }
    }

    /** The same values for another item. */
    public ItemWrite to(ItemRef other) {
        return new ItemWrite(other, price, stock, expectedStock, clearsPrice, status, sales);
    }

    /** The regular price alone, which null clears. */
    public static ItemWrite ofPrice(ItemRef ref, @Nullable BigDecimal price, List<Sale> sales) {
        return new ItemWrite(ref, price, null, null, price == null, null, sales);
    }

    /** Of the item and its translations. */
    public List<Sale> salesToRestore() {
        return sales.stream().filter(sale -> !sale.isEndedBy(price)).toList();
    }

    /** The item's own. */
    public Optional<Sale> saleToRestore() {
        return salesToRestore().stream()
                .filter(sale -> sale.item().equals(ref.id()))
                .findFirst();
    }
}
