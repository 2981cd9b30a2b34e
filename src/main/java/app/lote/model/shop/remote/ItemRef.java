package app.lote.model.shop.remote;

import org.jspecify.annotations.Nullable;

/**
 * Names a product or a variant to its shop. All three parts may be stored.
 *
 * @param id unique among a shop's items, and never changes
 * @param parent the id of the product that a variant belongs to. Only WooCommerce lists that product as an item too
 * @param detail whatever else a write needs, for the connector alone to read; may be empty. It can change from one
 *     reading to the next, as when a sale begins, so any ref serves for reading but a write takes the latest
 */
public record ItemRef(String id, @Nullable String parent, String detail) {
    /** Two requests at once must never write to items of one owner. */
    public String owner() {
        return parent == null ? id : parent;
    }
}
