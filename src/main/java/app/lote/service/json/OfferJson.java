package app.lote.service.json;

import app.lote.model.supplier.Offer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A supplier's offer, as {@code lote product --json} shows it. */
public record OfferJson(
        String supplier,
        String code,
        @Nullable BigDecimal cost,
        @Nullable String currency,
        @Nullable BigDecimal stock,
        boolean withdrawn,
        @Nullable BigDecimal pack,
        @Nullable BigDecimal discount,
        @Nullable BigDecimal tax,
        @Nullable BigDecimal rrp,
        @Nullable BigDecimal minPrice,
        @Nullable String units,
        @Nullable BigDecimal available) {
    public static OfferJson of(Offer offer) {
        Offer.Terms terms = offer.terms();
        return new OfferJson(
                offer.supplier().name(),
                offer.code(),
                offer.cost() == null ? null : offer.cost().amount(),
                offer.cost() == null ? null : offer.cost().currency(),
                offer.stock(),
                offer.withdrawn(),
                terms.pack(),
                terms.discount(),
                terms.tax(),
                terms.rrp() == null ? null : terms.rrp().amount(),
                terms.minPrice() == null ? null : terms.minPrice().amount(),
                terms.units() == null ? null : terms.units().asTyped(),
                offer.withdrawn() ? BigDecimal.ZERO : offer.available());
    }
}
