package app.lote.model.cost;

import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.supplier.Offer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * An offer and its product, both as they are now.
 *
 * @param product null if it is tied to none
 * @param salePrice the product's, running or scheduled, if it has one
 */
public record TiedOffer(
        Offer offer,
        @Nullable ProductState product,
        @Nullable BigDecimal salePrice) {
    /** The supplier's or, where its list has none, the product's. */
    public @Nullable String name() {
        return offer.listed().name() != null || product == null
                ? offer.listed().name()
                : product.product().name();
    }

    public @Nullable String sku() {
        return product == null ? null : product.product().sku();
    }

    /** What a buyer pays, which is the sale price while a lower one runs. The margin is taken at that. */
    public Value.@Nullable Price price() {
        return product == null ? null : product.paidPrice(salePrice);
    }

    /** The product's, in percent. It comes from its best offer, which may be another supplier's. */
    public @Nullable BigDecimal margin() {
        return product == null ? null : product.margin(salePrice);
    }
}
