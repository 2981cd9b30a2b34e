package app.lote.model.supplier;

import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stock of a product that is sold from the shop's own shelf first, and then from its suppliers'. Its stated stock is
 * then the own part alone, and {@link FieldKey#SOLD} has what went beyond that.
 */
record OwnStock(BigDecimal own, BigDecimal sold) {
    /** A count against the offers is split by what they gave then. One that a list has overtaken is gone. */
    static OwnStock of(ProductState product) {
        Value counted = product.get(FieldKey.COUNTED);
        BigDecimal stated = numberIn(product.stated(FieldKey.STOCK));
        if (counted == null) {
            return new OwnStock(stated.max(BigDecimal.ZERO), numberIn(product.get(FieldKey.SOLD)));
        }
        OwnStock none = new OwnStock(BigDecimal.ZERO, BigDecimal.ZERO);
        return counted instanceof Value.Quantity offered ? none.movedBy(stated.subtract(offered.number())) : none;
    }

    /** A person counts the whole stock. What differs from the one shown is put down to the own part first. */
    static FieldMerge counted(ProductState stored, FieldMerge stated, FieldMerge.LaterJobs later) {
        BigDecimal count = numberIn(stored.with(stated.changes()).stated(FieldKey.STOCK));
        return of(stored)
                .movedBy(count.subtract(numberIn(stored.get(FieldKey.STOCK))))
                .statedIn(stated, stored, later);
    }

    /** Rewrites a job's facts, so that a list's news ends only the sales out of the suppliers' stock. */
    static FieldMerge keptFromNews(ProductState stored, FieldMerge stated) {
        FieldChange counted = FieldChange.of(FieldKey.COUNTED, stated.changes());
        if (counted == null || counted.after() != Value.Flag.ON) {
            return stated;
        }
        return counted.before() == null
                ? stated.without(FieldKey.COUNTED)
                        .without(FieldKey.SOLD)
                        .andQuietly(stored, FieldKey.SOLD, null, FieldMerge.LaterJobs.NONE)
                : new OwnStock(of(stored).own, BigDecimal.ZERO).statedIn(stated, stored, FieldMerge.LaterJobs.NONE);
    }

    /** Adds the facts of a product that is left with its own stock, as its suppliers no longer give any. */
    void keepIn(Map<FieldKey, @Nullable Value> facts) {
        facts.put(FieldKey.STOCK, new Value.Quantity(own));
        facts.put(FieldKey.SOLD, new Value.Quantity(sold));
        facts.put(FieldKey.COUNTED, null);
    }

    /** What is left of the suppliers' sum. */
    BigDecimal leftOf(BigDecimal offered) {
        return offered.subtract(sold).max(BigDecimal.ZERO);
    }

    private OwnStock movedBy(BigDecimal change) {
        BigDecimal left = own.add(change);
        return new OwnStock(left.max(BigDecimal.ZERO), sold.subtract(left.min(BigDecimal.ZERO)));
    }

    private FieldMerge statedIn(FieldMerge facts, ProductState stored, FieldMerge.LaterJobs later) {
        return facts.without(FieldKey.STOCK)
                .without(FieldKey.SOLD)
                .without(FieldKey.COUNTED)
                .andQuietly(stored, FieldKey.STOCK, new Value.Quantity(own), FieldMerge.LaterJobs.NONE)
                .andQuietly(stored, FieldKey.SOLD, sold.signum() == 0 ? null : new Value.Quantity(sold), later)
                .andQuietly(stored, FieldKey.COUNTED, null, later);
    }

    private static BigDecimal numberIn(@Nullable Value value) {
        return value instanceof Value.Quantity quantity ? quantity.number() : BigDecimal.ZERO;
    }
}
