package app.lote.model.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.sheet.CostPart;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The facts of an offer, beside the texts that describe its product. A term's place is part of the stored format, so a
 * new one goes last.
 */
public enum OfferTerm implements Keyed {
    COST,
    STOCK,
    /** The percentage that is added to the cost. */
    TAX,
    TIE,
    /** A person has freed it from a product, so matching leaves it alone. It can still be tied by hand. */
    UNTIED,
    WITHDRAWN,
    /** How many units the cost is for. With none, it is for one. */
    PACK,
    /** The percentage that comes off the cost: the row's {@link DiscountChain}, combined. */
    DISCOUNT,
    /** The {@link CostPart}s that the cost allows for already. It is given with every cost, and so undone with it. */
    INCLUDED,
    /** The suggested price of one unit, with VAT. */
    RRP,
    /** The least that one unit may be advertised at, with VAT. */
    MIN_PRICE,
    /** The {@link Units} that make one of the product that a person has tied it to. */
    UNITS,
    /** The tie that waits for a person, which keeps a later list from making it. */
    DOUBTED,
    /** A person does not sell it, so it is not shown among the offers that have no product. */
    IGNORED;

    public static final List<OfferTerm> ALL = List.of(values());

    private static final int UNIT_COST_DECIMALS = 6;

    @SuppressWarnings("ImmutableEnumChecker") // a key never changes
    private final FieldKey field = FieldKey.named("offer-" + key());

    public FieldKey field() {
        return field;
    }

    public @Nullable Value of(ProductState offer) {
        return offer.facts().get(field);
    }

    /** What one unit of a stored offer costs after the row's discount, which is what its history keeps. */
    public static Value.@Nullable Price unitCostOf(ProductState offer) {
        return unitCostOf(term -> term.of(offer));
    }

    public static Value.@Nullable Price unitCostOf(Function<OfferTerm, @Nullable Value> offer) {
        Value.Price listed = (Value.Price) offer.apply(COST);
        Set<CostPart> included = partsIn(offer.apply(INCLUDED));
        BigDecimal pack = included.contains(CostPart.PACK) ? null : numberIn(offer.apply(PACK));
        BigDecimal discount = included.contains(CostPart.DISCOUNT) ? null : numberIn(offer.apply(DISCOUNT));
        if (listed == null || (pack == null && discount == null)) {
            return listed;
        }
        Offer.Terms terms = new Offer.Terms(pack, discount, null, null, null, null, included);
        return new Value.Price(
                terms.ofOneUnit(Fraction.of(listed.amount())).rounded(UNIT_COST_DECIMALS, RoundingMode.HALF_UP),
                listed.currency());
    }

    /** As a value of {@link #INCLUDED}. */
    public static @Nullable Value including(Set<CostPart> parts) {
        return parts.isEmpty() ? null : new Value.Quantity(BigDecimal.valueOf(CostPart.toBits(parts)));
    }

    public static Set<CostPart> partsIn(@Nullable Value included) {
        return included instanceof Value.Quantity bits
                ? CostPart.ofBits(bits.number().intValue())
                : Set.of();
    }

    static @Nullable BigDecimal numberIn(@Nullable Value term) {
        return term instanceof Value.Quantity quantity ? quantity.number() : null;
    }

    /** What a row of a supplier's list says of its offer. The reader gives the cost where a product has its price. */
    public static Map<FieldKey, @Nullable Value> valuesOf(Product row) {
        Map<FieldKey, @Nullable Value> values = ProductState.valuesOf(row);
        Value cost = values.remove(FieldKey.PRICE);
        Value stock = values.remove(FieldKey.STOCK);
        if (row.barcode() != null && Barcodes.in(row.barcode()).isEmpty()) {
            values.remove(FieldKey.of(Field.BARCODE));
        }
        if (cost != null) {
            values.put(COST.field, cost);
        }
        if (stock != null) {
            values.put(STOCK.field, stock);
        }
        return values;
    }
}
