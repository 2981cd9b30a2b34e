package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Derived;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stock that a product's offers give.
 *
 * @param sum null if none of them gives any, not even 0
 * @param counted whether a supplier has stated any part of it
 * @param sold whether the shop sells the stock of any of the offers' suppliers
 * @param addsOwn whether it sells its own stock beside theirs
 */
record StockRule(@Nullable BigDecimal sum, boolean counted, boolean sold, boolean addsOwn, int offers) {
    /**
     * An offer that costs more than the price gives nothing. The price is null where a person has taken that risk. A
     * supplier's offers follow one another, and share its cap.
     */
    static StockRule of(List<Quotation> quoted, Value.@Nullable Price price) {
        BigDecimal sum = null;
        BigDecimal ofEarlierSuppliers = BigDecimal.ZERO;
        int supplier = -1;
        boolean counted = false;
        boolean sold = false;
        boolean addsOwn = false;
        for (Quotation next : quoted) {
            Offer offer = next.offer();
            BigDecimal stock = offer.available();
            sold |= offer.isSoldInShop();
            addsOwn |= offer.addsToOwnStock();
            if (offer.isSoldInShop() && (stock != null || offer.withdrawn())) {
                sum = requireNonNullElse(sum, BigDecimal.ZERO);
                ofEarlierSuppliers = offer.supplier().id() == supplier ? ofEarlierSuppliers : sum;
                supplier = offer.supplier().id();
                if (!offer.withdrawn() && (price == null || !next.losesAt(price))) {
                    BigDecimal ofSupplier = sum.subtract(ofEarlierSuppliers).add(requireNonNull(stock));
                    sum = ofEarlierSuppliers.add(
                            offer.supplier().rules().limits().capped(ofSupplier));
                }
                counted |= stock != null;
            }
        }
        return new StockRule(sum, counted, sold, addsOwn, quoted.size());
    }

    /** Null unless it is sold beside a stock of the suppliers'. */
    @Nullable
    BigDecimal ownOf(ProductState product) {
        return addsOwn && sum != null ? OwnStock.of(product).own() : null;
    }

    /**
     * A person's count stands until a new list overtakes it, since it knows of sales that the offers do not. It is cut to
     * the sum only if that has fallen since, so that nothing is sold which nobody has.
     */
    @Nullable
    Value stockOf(ProductState product) {
        Value stated = product.stated(FieldKey.STOCK);
        Value count = product.get(FieldKey.COUNTED);
        BigDecimal offered = requireNonNullElse(sum, BigDecimal.ZERO);
        if (sum != null && (addsOwn || (count == null && product.get(FieldKey.SOLD) != null))) {
            OwnStock parts = OwnStock.of(product);
            return new Value.Quantity(parts.leftOf(sum).add(addsOwn ? parts.own() : BigDecimal.ZERO));
        }
        if (!(count instanceof Value.Quantity offeredThen)) {
            return sum == null && count == null ? stated : new Value.Quantity(offered);
        }
        if (offered.compareTo(offeredThen.number()) >= 0) {
            return stated;
        }
        return new Value.Quantity(
                stated instanceof Value.Quantity own ? own.number().min(offered) : offered);
    }

    /** Whether the offers that gave the product all its stock are gone, as opposed to a rule that no longer sells theirs. */
    boolean isLost(Derived before) {
        return sum == null
                && before.stock() != null
                && before.own() == null
                && (offers < before.offers() || (sold && before.counted()));
    }
}
