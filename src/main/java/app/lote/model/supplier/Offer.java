package app.lote.model.supplier;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one supplier asks for a product, and has of it. It is stored like a product of the supplier's hidden catalog, whose
 * SKU is the supplier's code and whose price is the cost.
 */
public record Offer(Supplier supplier, ProductState state) {

    public String code() {
        return state.product().sku();
    }

    public Value.@Nullable Price cost() {
        return state.price();
    }

    /** The cost's own, or else the supplier's. */
    public @Nullable String currency() {
        Value.Price cost = cost();
        return cost == null ? null : supplier.rules().formula().currencyOf(cost);
    }

    /** In percent. */
    public @Nullable BigDecimal tax() {
        return state.get(FieldKey.TAX) instanceof Value.Quantity tax ? tax.number() : null;
    }

    /** With exchange, tax and freight; null if it has no cost, or no rate for that currency. */
    @Nullable
    BigDecimal fullCost(@Nullable String currency) {
        Value.Price cost = cost();
        return cost == null ? null : supplier.rules().formula().fullCost(cost, tax(), currency);
    }

    public @Nullable BigDecimal stock() {
        return state.product().stock();
    }

    public boolean isWithdrawn() {
        return state.get(FieldKey.WITHDRAWN) != null;
    }

    public boolean isSoldOut() {
        BigDecimal stock = stock();
        return stock != null && stock.signum() <= 0;
    }

    /** The number of the product that it is tied to, or 0. */
    public static int tieOf(ProductState offer) {
        return offer.get(FieldKey.TIE) instanceof Value.Quantity tie
                ? tie.number().intValue()
                : 0;
    }

    public static Value tieTo(long product) {
        return new Value.Quantity(BigDecimal.valueOf(Entity.number(product)));
    }
}
