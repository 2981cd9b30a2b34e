package app.lote.model.shop.remote;

import app.lote.text.Message;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a shop says about itself and about the key.
 *
 * @param currency an ISO 4217 code
 * @param decimals how many decimals the shop's prices have
 * @param products as the shop counts them, without their variants
 * @param whyReadOnly what the key lacks for writing, and how to mend that; null if it may write
 * @param locations where stock is kept; empty for a shop that knows no locations. Of several, the user must pick one
 */
public record ShopFacts(
        String currency,
        int decimals,
        long products,
        @Nullable Message whyReadOnly,
        List<Location> locations) {

    public ShopFacts {
        locations = List.copyOf(locations);
    }

    public record Location(String id, String name) {}

    /** For a shop that has no setting for them. */
    public static int usualDecimalsOf(String currency) {
        return Currency.getAvailableCurrencies().stream()
                .filter(known -> known.getCurrencyCode().equals(currency))
                .map(Currency::getDefaultFractionDigits)
                .filter(decimals -> decimals >= 0)
                .findFirst()
                .orElse(2);
    }

    public boolean mayWrite() {
        return whyReadOnly == null;
    }
}
