package app.lote.model.naming;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Derived;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.RuledSupplier;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * As much of an offer as it takes to find its product. A whole list of these is in memory.
 *
 * @param name its code if it has none
 * @param listedCost as the list gives it
 * @param breakEven the price at which one unit would neither gain nor lose; null with no cost or no rate
 * @param rulesPrice the price that it would give a product; null if it sets none
 * @param disputed whether its tie is held, or a person has untied it
 */
public record NamedOffer(
        String code,
        String name,
        @Nullable String brand,
        @Nullable String barcode,
        @Nullable Message listedCost,
        Value.@Nullable Price breakEven,
        Value.@Nullable Price rulesPrice,
        boolean disputed) {

    /** Few shops take more than this many times the cost. A product that does is more likely a pack of the offer. */
    private static final double MOST_TIMES_COST = 4;

    private static final double MOST_TIMES_RULES_PRICE = 2;

    /** The currency is the catalog's. */
    public static NamedOffer of(long entity, RuledSupplier supplier, ProductState stored, @Nullable String currency) {
        Offer offer = Offer.of(entity, supplier, stored);
        Quotation quoted =
                Quotation.of(List.of(offer), offer.listed(), currency).get(0);
        Value.Price cost = quoted.cost();
        return new NamedOffer(
                offer.code(),
                requireNonNullElse(offer.listed().name(), offer.code()),
                offer.listed().brand(),
                offer.listed().barcode(),
                offer.listedCost(),
                cost == null
                        ? null
                        : new Value.Price(
                                Derived.withVat(
                                        cost.amount(), offer.formula().retail().vat()),
                                cost.currency()),
                quoted.price(),
                OfferTerm.DOUBTED.of(stored) != null || OfferTerm.UNTIED.of(stored) != null);
    }

    /** False only where both are known, and the price is under the cost or far above it. */
    boolean fits(Value.@Nullable Price price) {
        if (breakEven == null || price == null || price.amount().signum() <= 0 || !breakEven.isComparableWith(price)) {
            return true;
        }
        double least = breakEven.amount().doubleValue();
        double byRules = rulesPrice == null ? 0 : rulesPrice.amount().doubleValue();
        double sold = price.amount().doubleValue();
        return sold >= least && sold <= Math.max(least * MOST_TIMES_COST, byRules * MOST_TIMES_RULES_PRICE);
    }
}
