package app.lote.model.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a product is bought.
 *
 * @param best the offer that would set its price now; null if none would
 * @param lead that one or, without it, the cheapest that is not withdrawn; null if there is none with a cost
 * @param cost the lead's, with exchange, tax and freight
 */
public record Sourcing(
        List<Offer> offers,
        OfferRule.@Nullable Quotation best,
        @Nullable Offer lead,
        Value.@Nullable Price cost) {
    public static final Sourcing NONE = new Sourcing(List.of(), null, null, null);

    /** {@code currency} is the catalog's. */
    public static Sourcing of(Product product, List<Offer> offers, @Nullable String currency) {
        OfferRule.Quotation best = OfferRule.cheapest(offers, product, currency).orElse(null);
        if (best != null) {
            return new Sourcing(
                    offers,
                    best,
                    best.offer(),
                    new Value.Price(best.fullCost(), best.price().currency()));
        }
        Offer lead = null;
        BigDecimal least = null;
        for (Offer offer : offers) {
            BigDecimal full = offer.isWithdrawn() ? null : offer.fullCost(currency);
            if (full != null && (least == null || full.compareTo(least) < 0)) {
                lead = offer;
                least = full;
            }
        }
        return new Sourcing(offers, null, lead, least == null ? null : new Value.Price(least, currency));
    }

    /** The share of that price which is left after the cost, in percent. */
    public Optional<BigDecimal> marginAt(Value.@Nullable Price price) {
        return cost == null || price == null || price.amount().signum() <= 0 || !cost.isComparableWith(price)
                ? Optional.empty()
                : Optional.of(price.amount()
                        .subtract(cost.amount())
                        .movePointRight(2)
                        .divide(price.amount(), 0, RoundingMode.HALF_UP));
    }
}
