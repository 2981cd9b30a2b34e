package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one offer comes to for a product.
 *
 * @param fullCost with exchange, tax and freight, in the catalog's currency; null if it has no cost, or no rate
 * @param markup in percent; null if the rules give this offer none
 */
public record Quotation(
        Offer offer,
        @Nullable BigDecimal fullCost,
        @Nullable BigDecimal markup,
        @Nullable String currency) {
    /** Those that set a price first; then those in stock, the sold-out and the withdrawn; and of these the cheapest. */
    private static final Comparator<Quotation> BEST_FIRST = Comparator.comparing(
                    (Quotation quoted) -> quoted.markup == null)
            .thenComparing(quoted -> quoted.offer.withdrawn())
            .thenComparing(quoted -> !quoted.offer.withdrawn() && quoted.offer.isSoldOut())
            .thenComparing(quoted -> requireNonNull(quoted.fullCost));

    /** The currency is the catalog's. */
    public static List<Quotation> of(List<Offer> offers, Product product, @Nullable String currency) {
        List<Quotation> quoted = new ArrayList<>(offers.size());
        for (Offer offer : offers) {
            Value.Price cost = offer.cost();
            BigDecimal full = cost == null
                    ? null
                    : offer.formula().fullCost(cost, offer.terms().tax(), currency);
            quoted.add(new Quotation(
                    offer, full, full == null ? null : offer.formula().markupFor(product, full), currency));
        }
        return quoted;
    }

    /** Of equal ones, the first. Null if none has a cost. */
    public static @Nullable Quotation best(List<Quotation> quoted) {
        Quotation best = null;
        for (Quotation next : quoted) {
            if (next.fullCost != null && (best == null || BEST_FIRST.compare(next, best) < 0)) {
                best = next;
            }
        }
        return best;
    }

    public Value.@Nullable Price cost() {
        return fullCost == null ? null : new Value.Price(fullCost, currency);
    }

    /** Null if the offer sets none. */
    public Value.@Nullable Price price() {
        return fullCost == null || markup == null
                ? null
                : new Value.Price(offer.formula().price(fullCost, markup, currency), currency);
    }

    /** Only for one that sets a {@link #price}: how it gets there. */
    public Message explanation() {
        return Message.of(
                "supplier.why",
                offer.supplier().name(),
                requireNonNull(offer.cost()).message(),
                new Value.Price(requireNonNull(fullCost).setScale(4, RoundingMode.HALF_UP), currency).message(),
                requireNonNull(markup),
                requireNonNull(price()).message());
    }

    /** Whether selling this offer's stock at that price would lose money, or nobody can tell. */
    boolean losesAt(Value.Price price) {
        Value.Price own = offer.cost();
        if (fullCost == null) {
            return own != null && offer.formula().rate(own.currency(), currency) == null;
        }
        return markup != null
                && (!price.isComparableWith(requireNonNull(cost())) || fullCost.compareTo(price.amount()) > 0);
    }
}
