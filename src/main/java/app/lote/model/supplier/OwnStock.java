package app.lote.model.supplier;

import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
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

    /**
     * Rewrites a job's facts for such a product. A list's news then ends only the sales out of the suppliers' stock, and
     * a count from before the rule is split.
     */
    static FieldMerge keptApart(ProductState stored, FieldMerge stated) {
        FieldMerge facts = stated;
        ProductState after = stored.with(stated.changes());
        boolean news = stated.given().contains(FieldKey.COUNTED) && after.get(FieldKey.COUNTED) == Value.Flag.ON;
        if (news) {
            facts = stated.without(FieldKey.COUNTED)
                    .without(FieldKey.STOCK)
                    .without(FieldKey.SOLD)
                    .andQuietly(stored, FieldKey.SOLD, null, FieldMerge.LaterJobs.NONE);
        }
        if ((news ? stored : after).get(FieldKey.COUNTED) == null) {
            return facts;
        }
        OwnStock split = news ? new OwnStock(of(stored).own, BigDecimal.ZERO) : of(after);
        return split.statedIn(facts, stored, FieldMerge.LaterJobs.NONE);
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
