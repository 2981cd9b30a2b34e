package app.lote.remote.shop.shopify;

import app.lote.model.shop.remote.ItemRef;
import java.math.BigDecimal;

/**
 * What a write must know about a variant, as kept in {@link ItemRef#detail}.
 *
 * @param inventoryItem its id; empty unless the variant's own stock is counted at the location
 */
record VariantDetail(VariantPrices prices, String inventoryItem) {
    static VariantDetail of(ItemRef item) {
        String[] parts = item.detail().split(";", 3);
        return new VariantDetail(new VariantPrices(new BigDecimal(parts[0]), new BigDecimal(parts[1])), parts[2]);
    }

    String text() {
        return prices.paid().toPlainString() + ";" + prices.compareAt().toPlainString() + ";" + inventoryItem;
    }
}
