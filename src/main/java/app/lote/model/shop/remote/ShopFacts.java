package app.lote.model.shop.remote;

import app.lote.text.Message;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a shop says about itself and about the key.
 *
 * @param currency an ISO 4217 code
 * @param decimals how many decimals the shop's prices have
 * @param products as the shop counts them, without their variants
 * @param whyReadOnly what the key lacks for writing, and how to mend that; null if it may write
 * @param locations where stock is kept; empty for a shop that knows no locations. Of several, the user must pick one
 * @param addsTax whether its pages show each price with tax added
 * @param outdated why this version of Lote may no longer suit the shop; null if it does
 */
public record ShopFacts(
        String currency,
        int decimals,
        long products,
        @Nullable Message whyReadOnly,
        List<Location> locations,
        boolean addsTax,
        @Nullable Message outdated) {
    public ShopFacts {
        locations = List.copyOf(locations);
    }

    /** Of a shop that gives no cause for a warning. */
    public ShopFacts(String currency, int decimals, long products, List<Location> locations) {
        this(currency, decimals, products, null, locations, false, null);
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

    /** What to tell whoever connects the shop of that name. */
    public List<Message> warnings(String shop) {
        return Stream.of(addsTax ? Message.of("shop.adds-tax", shop) : null, outdated)
                .filter(Objects::nonNull)
                .toList();
    }

    public boolean mayWrite() {
        return whyReadOnly == null;
    }
}
