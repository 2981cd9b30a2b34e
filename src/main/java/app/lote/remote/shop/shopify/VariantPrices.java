package app.lote.remote.shop.shopify;

import app.lote.remote.json.JsonNode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shopify has no regular price. It has what the customer pays, and a price to compare that with, which is shown crossed
 * out if it is higher: the variant is then on sale.
 *
 * @param compareAt zero if there is none
 */
record VariantPrices(BigDecimal paid, BigDecimal compareAt) {
    static @Nullable VariantPrices of(JsonNode variant) {
        BigDecimal paid = variant.at("price").decimal();
        BigDecimal compareAt = variant.at("compareAtPrice").decimal();
        return paid == null ? null : new VariantPrices(paid, compareAt == null ? BigDecimal.ZERO : compareAt);
    }

    BigDecimal regular() {
        return paid.max(compareAt);
    }

    @Nullable
    BigDecimal sale() {
        return compareAt.compareTo(paid) > 0 ? paid : null;
    }

    /** Whether a forgotten compare-at price would be left above that regular price. */
    boolean wouldBeginSale(BigDecimal regular) {
        return compareAt.compareTo(paid) < 0 && regular.compareTo(compareAt) < 0;
    }

    /**
     * The fields that make that the regular price. As in other shops, one at or under the sale's ends the sale.
     *
     * @param newSale the price of a sale that is to begin with it
     */
    Map<String, @Nullable String> fieldsFor(BigDecimal regular, @Nullable BigDecimal newSale) {
        Map<String, @Nullable String> fields = new HashMap<>();
        String text = textOf(regular);
        if (newSale != null) {
            fields.put("price", textOf(newSale));
            fields.put("compareAtPrice", text);
            return fields;
        }
        if (sale() != null && regular.compareTo(paid) > 0) {
            fields.put("compareAtPrice", text);
            return fields;
        }
        fields.put("price", text);
        if (sale() != null) {
            fields.put("compareAtPrice", null);
        } else if (compareAt.signum() > 0 && compareAt.compareTo(paid) == 0) {
            // Both hold the regular price. Lowering only one would begin a sale.
            fields.put("compareAtPrice", text);
        }
        return fields;
    }

    /** No more decimals are sent than the amount needs, since its currency may have none. */
    private static String textOf(BigDecimal amount) {
        return amount.stripTrailingZeros().toPlainString();
    }
}
