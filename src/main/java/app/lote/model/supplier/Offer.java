package app.lote.model.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one supplier asks for a product, and has of it.
 *
 * @param listed its code, and the texts that describe it in the supplier's list
 * @param cost with the supplier's currency if it names none
 * @param tax in percent
 * @param withdrawn also while its supplier is paused
 */
public record Offer(
        long entity,
        RuledSupplier supplier,
        Product listed,
        Value.@Nullable Price cost,
        @Nullable BigDecimal tax,
        @Nullable BigDecimal stock,
        boolean withdrawn) {
    public static Offer of(long entity, RuledSupplier supplier, ProductState stored) {
        return new Offer(
                entity,
                supplier,
                stored.product(),
                OfferTerm.COST.of(stored) instanceof Value.Price cost
                        ? supplier.rules().formula().withCurrency(cost)
                        : null,
                OfferTerm.TAX.of(stored) instanceof Value.Quantity tax ? tax.number() : null,
                OfferTerm.STOCK.of(stored) instanceof Value.Quantity stock ? stock.number() : null,
                OfferTerm.WITHDRAWN.of(stored) != null || supplier.rules().standing() != SupplierRules.Standing.ACTIVE);
    }

    /** The number of the product that a stored offer is tied to, or 0. */
    public static int tieOf(ProductState stored) {
        return OfferTerm.TIE.of(stored) instanceof Value.Tie tie ? tie.product() : 0;
    }

    public String code() {
        return listed.sku();
    }

    public PriceFormula formula() {
        return supplier.rules().formula();
    }

    /** One that states no stock is not. */
    public boolean isSoldOut() {
        return stock != null && stock.signum() <= 0;
    }

    public boolean isSoldInShop() {
        return supplier.rules().stock() == SupplierRules.StockOwner.SUPPLIER;
    }
}
