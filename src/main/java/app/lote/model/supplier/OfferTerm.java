package app.lote.model.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.support.Keyed;
import java.util.List;
import java.util.Map;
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
    /** The suggested price of one unit, with VAT. */
    RRP,
    /** The least that one unit may be advertised at, with VAT. */
    MIN_PRICE;

    public static final List<OfferTerm> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // a key never changes
    private final FieldKey field = FieldKey.named("offer-" + key());

    public FieldKey field() {
        return field;
    }

    public @Nullable Value of(ProductState offer) {
        return offer.facts().get(field);
    }

    /** What a row of a supplier's list says of its offer. The reader gives the cost where a product has its price. */
    public static Map<FieldKey, @Nullable Value> valuesOf(Product row) {
        Map<FieldKey, @Nullable Value> values = ProductState.valuesOf(row);
        Value cost = values.remove(FieldKey.PRICE);
        Value stock = values.remove(FieldKey.STOCK);
        if (cost != null) {
            values.put(COST.field, cost);
        }
        if (stock != null) {
            values.put(STOCK.field, stock);
        }
        return values;
    }
}
