package app.lote.store.shop;

import app.lote.model.change.Derived;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.OwnValues;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.ShopField;
import org.jspecify.annotations.Nullable;

/**
 * As much of a product as a publish needs, with what is agreed on it with the shop.
 *
 * @param agreement null if the shop has never been seen to have it
 */
public record ProductAgreement(
        int number,
        String sku,
        @Nullable String name,
        OwnValues own,
        Derived derived,
        @Nullable ItemAgreement agreement) {
    public ProductField key(ShopField field) {
        return new ProductField(number, field);
    }

    /** With whichever item last had its SKU. */
    public Agreement agreed(ShopField field) {
        return agreement == null ? Agreement.NEVER : agreement.of(field);
    }

    public RowPlace place() {
        return new RowPlace(0, number);
    }
}
