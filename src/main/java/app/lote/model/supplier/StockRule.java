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
 */
record StockRule(@Nullable BigDecimal sum, boolean counted, boolean sold, int offers) {
    /** An offer that costs more than the price gives nothing. The price is null where a person has taken that risk. */
    static StockRule of(List<Quotation> quoted, Value.@Nullable Price price) {
        BigDecimal sum = null;
        boolean counted = false;
        boolean sold = false;
        for (Quotation next : quoted) {
            Offer offer = next.offer();
            BigDecimal stock = offer.stock();
            sold |= offer.isSoldInShop();
            if (offer.isSoldInShop() && (stock != null || offer.withdrawn())) {
                boolean gives = !offer.withdrawn() && !offer.isSoldOut() && (price == null || !next.losesAt(price));
                sum = requireNonNullElse(sum, BigDecimal.ZERO).add(gives ? requireNonNull(stock) : BigDecimal.ZERO);
                counted |= stock != null;
            }
        }
        return new StockRule(sum, counted, sold, quoted.size());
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
        if (!(count instanceof Value.Quantity offeredThen)) {
            return sum == null && count == null ? stated : new Value.Quantity(offered);
        }
        if (offered.compareTo(offeredThen.number()) >= 0) {
            return stated;
        }
        return new Value.Quantity(
                stated instanceof Value.Quantity own ? own.number().min(offered) : offered);
    }

    /** Whether the offers that gave the product its stock are gone, as opposed to a rule that no longer sells theirs. */
    boolean isLost(Derived before) {
        return sum == null && before.stock() != null && (offers < before.offers() || (sold && before.counted()));
    }
}
