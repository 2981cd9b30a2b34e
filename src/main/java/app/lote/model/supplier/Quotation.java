package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.change.Derived;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one offer comes to for a product. */
public final class Quotation {
    /** Those that set a price first; then those in stock, the sold-out and the withdrawn; and of these the cheapest. */
    private static final Comparator<Quotation> BEST_FIRST = Comparator.comparing(
                    (Quotation quoted) -> requireNonNull(quoted.worked).price() == null)
            .thenComparing(quoted -> quoted.offer.withdrawn())
            .thenComparing(quoted -> !quoted.offer.withdrawn() && quoted.offer.isSoldOut())
            .thenComparing(quoted -> requireNonNull(quoted.worked).fullCost());

    private final Offer offer;

    /** Null if it has no cost, or no rate. */
    private final @Nullable PriceCalculation worked;

    private final @Nullable String currency;

    private Quotation(Offer offer, @Nullable PriceCalculation worked, @Nullable String currency) {
        this.offer = offer;
        this.worked = worked;
        this.currency = currency;
    }

    /**
     * The currency is the catalog's. A product has one price whoever delivers it, so the minimum price of each offer that
     * is not withdrawn binds them all.
     */
    public static List<Quotation> of(List<Offer> offers, Product product, @Nullable String currency) {
        PriceCalculation.Floor floor = null;
        for (Offer offer : offers) {
            floor = offer.withdrawn()
                    ? floor
                    : PriceCalculation.Floor.higher(floor, PriceCalculation.Floor.of(offer, currency));
        }
        List<Quotation> quoted = new ArrayList<>(offers.size());
        for (Offer offer : offers) {
            quoted.add(new Quotation(offer, PriceCalculation.of(offer, product, floor, currency), currency));
        }
        return quoted;
    }

    /** Of equal ones, the first. Null if none has a cost. */
    public static @Nullable Quotation best(List<Quotation> quoted) {
        Quotation best = null;
        for (Quotation next : quoted) {
            if (next.worked != null && (best == null || BEST_FIRST.compare(next, best) < 0)) {
                best = next;
            }
        }
        return best;
    }

    public Offer offer() {
        return offer;
    }

    /** The full one, in the catalog's currency and with no VAT. */
    public Value.@Nullable Price cost() {
        return worked == null ? null : new Value.Price(worked.fullCost(), currency);
    }

    /** Null if the offer sets none. */
    public Value.@Nullable Price price() {
        BigDecimal price = worked == null ? null : worked.price();
        return price == null ? null : new Value.Price(price, currency);
    }

    /** Only for one that sets a {@link #price}: every step from its cost to that. */
    public Message workedLine() {
        return new WorkedLine(offer, currency).whole(requireNonNull(worked));
    }

    /** As {@link #workedLine}, after the supplier's name. */
    public Message working() {
        return Message.of("supplier.work.of", offer.supplier().name(), workedLine());
    }

    /** As that, in a sentence. */
    public Message explanation() {
        return Message.of("supplier.why", offer.supplier().name(), workedLine());
    }

    /** Whether selling this offer's stock at that price would lose money, or nobody can tell. */
    boolean losesAt(Value.Price price) {
        if (worked == null) {
            return offer.lacksRate(currency);
        }
        return worked.price() != null
                && (!PriceMove.areComparable(price.currency(), currency)
                        || Derived.withVat(
                                                worked.fullCost(),
                                                offer.formula().retail().vat())
                                        .compareTo(price.amount())
                                > 0);
    }
}
