package app.lote.model.supplier;

import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.change.Derived;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a product has cost at one supplier, in terms that compare with its price: in its currency, and with freight, taxes
 * and VAT. Only the list's unit costs are kept, so the other terms are today's.
 *
 * @param steps oldest first, without those in a currency that has no rate
 */
public record BreakEvenHistory(String supplier, boolean withVat, List<Step> steps) {
    public record Step(Instant since, BigDecimal amount) {}

    public static BreakEvenHistory of(Offer offer, List<PricePoint> unitCosts, Product product) {
        BigDecimal vat = offer.formula().retail().vat();
        List<Step> steps = new ArrayList<>();
        for (PricePoint point : unitCosts) {
            Value.Price cost = fullCostAt(point, offer, product);
            if (cost != null) {
                steps.add(new Step(point.since(), Derived.withVat(cost.amount(), vat)));
            }
        }
        return new BreakEvenHistory(offer.supplier().name(), vat != null && vat.signum() > 0, steps);
    }

    /** What a past cost of one unit comes to under the offer's present terms, with no VAT. Null if it has no rate. */
    public static Value.@Nullable Price fullCostAt(PricePoint unitCost, Offer offer, Product product) {
        Offer.Terms terms = offer.terms();
        Offer.Terms ofOneUnit = new Offer.Terms(null, null, terms.tax(), null, null, terms.units(), terms.included());
        String currency = unitCost.currency() != null
                ? unitCost.currency()
                : offer.formula().currency();
        Offer then = new Offer(
                offer.entity(),
                offer.supplier(),
                offer.listed(),
                new Value.Price(unitCost.price(), currency),
                ofOneUnit,
                null,
                false);
        return Quotation.of(List.of(then), product, product.currency()).get(0).cost();
    }
}
