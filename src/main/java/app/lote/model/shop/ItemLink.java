package app.lote.model.shop;

import org.jspecify.annotations.Nullable;

/** Ties a product to one of a shop's items, with what the two last agreed on. */
public record ItemLink(String remoteId, Agreement price, Agreement stock) {
    /** Nothing was ever agreed with an item that has taken over another's SKU, so it gets a new link. */
    public static ItemLink to(String remoteId, @Nullable ItemLink stored) {
        return stored != null && stored.remoteId.equals(remoteId)
                ? stored
                : new ItemLink(remoteId, Agreement.NEVER, Agreement.NEVER);
    }

    public Agreement of(ShopField field) {
        return field == ShopField.PRICE ? price : stock;
    }

    public ItemLink with(ShopField field, Agreement agreement) {
        return field == ShopField.PRICE
                ? new ItemLink(remoteId, agreement, stock)
                : new ItemLink(remoteId, price, agreement);
    }
}
