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
        boolean withdrawn) {
    public static OfferJson of(Offer offer) {
        return new OfferJson(
                offer.supplier().name(),
                offer.code(),
                offer.cost() == null ? null : offer.cost().amount(),
                offer.cost() == null ? null : offer.cost().currency(),
                offer.stock(),
                offer.withdrawn());
    }
}
