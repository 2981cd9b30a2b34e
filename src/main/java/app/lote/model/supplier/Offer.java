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
 * @param withdrawn also while its supplier is paused
 */
public record Offer(
        long entity,
        RuledSupplier supplier,
        Product listed,
        Value.@Nullable Price cost,
        Terms terms,
        @Nullable BigDecimal stock,
        boolean withdrawn) {
    /** What the list says beside the cost. {@link OfferTerm} explains each, and null is none. */
    public record Terms(
            @Nullable BigDecimal pack,
            @Nullable BigDecimal discount,
            @Nullable BigDecimal tax,
            Value.@Nullable Price rrp,
            Value.@Nullable Price minPrice) {
        public static final Terms NONE = new Terms(null, null, null, null, null);
    }

    public static Offer of(long entity, RuledSupplier supplier, ProductState stored) {
        PriceFormula formula = supplier.rules().formula();
        return new Offer(
                entity,
                supplier,
                stored.product(),
                amount(OfferTerm.COST, stored, formula),
                new Terms(
                        number(OfferTerm.PACK, stored),
                        number(OfferTerm.DISCOUNT, stored),
                        number(OfferTerm.TAX, stored),
                        amount(OfferTerm.RRP, stored, formula),
                        amount(OfferTerm.MIN_PRICE, stored, formula)),
                number(OfferTerm.STOCK, stored),
                OfferTerm.WITHDRAWN.of(stored) != null || supplier.rules().standing() != SupplierRules.Standing.ACTIVE);
    }

    private static @Nullable BigDecimal number(OfferTerm term, ProductState stored) {
        return term.of(stored) instanceof Value.Quantity quantity ? quantity.number() : null;
    }

    private static Value.@Nullable Price amount(OfferTerm term, ProductState stored, PriceFormula formula) {
        return term.of(stored) instanceof Value.Price price ? formula.withCurrency(price) : null;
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
