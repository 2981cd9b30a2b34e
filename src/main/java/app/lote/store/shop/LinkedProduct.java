package app.lote.store.shop;

import app.lote.model.change.RowPlace;
import app.lote.model.change.Value;
import app.lote.model.shop.ItemLink;
import app.lote.model.shop.ShopField;
import org.jspecify.annotations.Nullable;

/**
 * As much of a product as a publish needs, with its link to the shop.
 *
 * @param link null if the shop has never been seen to have it
 */
public record LinkedProduct(
        int number,
        String sku,
        @Nullable String name,
        @Nullable Value price,
        @Nullable Value stock,
        @Nullable ItemLink link) {
    public @Nullable Value valueOf(ShopField field) {
        return field == ShopField.PRICE ? price : stock;
    }

    public RowPlace place() {
        return new RowPlace(0, number);
    }
}
