package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.sheet.CostPart;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one supplier asks for a product, and has of it.
 *
 * @param listed its code, and the texts that describe it in the supplier's list. With {@link Units} it has no barcode,
 *     since a can's is not that of a six-pack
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
    /** What bears on its price beside the cost. {@link OfferTerm} explains each. Null is none, or one that the cost includes. */
    public record Terms(
            @Nullable BigDecimal pack,
            @Nullable BigDecimal discount,
            @Nullable BigDecimal tax,
            Value.@Nullable Price rrp,
            Value.@Nullable Price minPrice,
            @Nullable Units units,
            Set<CostPart> included) {
        public static final Terms NONE = new Terms(null, null, null, null, null, null, Set.of());

        Fraction ofOneUnit(Fraction cost) {
            return (pack == null ? cost : cost.dividedBy(pack)).lessPercent(discount);
        }
    }

    public static Offer of(long entity, RuledSupplier supplier, ProductState stored) {
        Value.Price cost =
                amount(OfferTerm.COST, stored, supplier.rules().formula().currency());
        String currency = cost == null ? supplier.rules().formula().currency() : cost.currency();
        Units units = Units.of(stored);
        Set<CostPart> included = OfferTerm.partsIn(OfferTerm.INCLUDED.of(stored));
        return new Offer(
                entity,
                supplier,
                units == null
                        ? stored.product()
                        : stored.product().toBuilder().set(Field.BARCODE, null).build(),
                cost,
                new Terms(
                        included.contains(CostPart.PACK) ? null : OfferTerm.numberIn(OfferTerm.PACK.of(stored)),
                        included.contains(CostPart.DISCOUNT) ? null : OfferTerm.numberIn(OfferTerm.DISCOUNT.of(stored)),
                        included.contains(CostPart.TAX) ? null : OfferTerm.numberIn(OfferTerm.TAX.of(stored)),
                        amount(OfferTerm.RRP, stored, currency),
                        amount(OfferTerm.MIN_PRICE, stored, currency),
                        units,
                        included),
                OfferTerm.numberIn(OfferTerm.STOCK.of(stored)),
                OfferTerm.WITHDRAWN.of(stored) != null || supplier.rules().standing() != SupplierRules.Standing.ACTIVE);
    }

    /** In that currency, if it names none. */
    private static Value.@Nullable Price amount(OfferTerm term, ProductState stored, @Nullable String currency) {
        Value.Price price = (Value.Price) term.of(stored);
        return price == null || price.currency() != null || currency == null
                ? price
                : new Value.Price(price.amount(), currency);
    }

    /** The number of the product that a stored offer is tied to, or 0. */
    public static int tieOf(ProductState stored) {
        return OfferTerm.TIE.of(stored) instanceof Value.Tie tie ? tie.product() : 0;
    }

    /** With the variants that share the tie. */
    public static List<Integer> productsOf(ProductState stored) {
        return Value.Tie.productsOf(OfferTerm.TIE.of(stored));
    }

    public String code() {
        return listed.sku();
    }

    public PriceFormula formula() {
        return supplier.rules().formula();
    }

    /** Those of its supplier's rules, unless its cost is what was paid. */
    List<BigDecimal> rulesDiscounts() {
        return terms.included.contains(CostPart.RULES_DISCOUNT)
                ? List.of()
                : formula().discounts();
    }

    BigDecimal freight() {
        return terms.included.contains(CostPart.RULES_FREIGHT)
                ? BigDecimal.ZERO
                : formula().freight();
    }

    /** How many whole products its stock makes, less the supplier's buffer and within its cap. Null if it states none. */
    public @Nullable BigDecimal available() {
        if (stock == null) {
            return null;
        }
        StockLimits limits = isSoldInShop() ? supplier.rules().limits() : StockLimits.NONE;
        BigDecimal spare = (limits.buffer() == null ? stock : stock.subtract(limits.buffer())).max(BigDecimal.ZERO);
        return limits.capped(terms.units == null ? spare : terms.units.productsIn(spare));
    }

    /** False where units, a buffer or a cap make another number of it. */
    public boolean givesItsCount() {
        return stock == null
                || !isSoldInShop()
                || stock.max(BigDecimal.ZERO).compareTo(requireNonNull(available())) == 0;
    }

    /** One that states no stock is not. */
    public boolean isSoldOut() {
        BigDecimal available = available();
        return available != null && available.signum() == 0;
    }

    /** Whether its cost or its minimum price cannot be put in the catalog's currency. */
    boolean lacksRate(@Nullable String currency) {
        return (cost != null && formula().rate(cost.currency(), currency) == null)
                || (terms.minPrice != null && formula().rate(terms.minPrice.currency(), currency) == null);
    }

    public boolean isSoldInShop() {
        return supplier.rules().stock() != SupplierRules.StockOwner.OWN;
    }

    /** Whether a stock that it states counts in the shop now. */
    public boolean givesStock() {
        return isSoldInShop() && !withdrawn;
    }

    boolean addsToOwnStock() {
        return supplier.rules().stock() == SupplierRules.StockOwner.BOTH;
    }

    /** Only for one with a cost: that, with the steps to the full cost in the catalog's currency. */
    public Message costInSteps(@Nullable String currency) {
        return new WorkedLine(this, currency).cost();
    }

    /** As the list gives it, with the pack that it is for. */
    public @Nullable Message listedCost() {
        return cost == null ? null : withPack(cost.message());
    }

    /** Its cost, however that is worded, with the pack that it is for. */
    public Message withPack(Message amount) {
        return terms.pack == null || terms.pack.compareTo(BigDecimal.ONE) == 0
                ? amount
                : Message.of("supplier.cost.for-pack", amount, terms.pack);
    }
}
