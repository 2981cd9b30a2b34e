package app.lote.model.supplier;

import app.lote.support.Keyed;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a {@link PriceFormula} that look at the price, and not at the cost. Each number is a percentage.
 *
 * @param vat what the shop's prices include, and costs do not
 * @param rrpOff taken off the suggested price, where that is the price
 * @param minMargin of the price, net of VAT
 */
public record RetailRules(
        @Nullable BigDecimal vat,
        PriceFrom priceFrom,
        @Nullable BigDecimal rrpOff,
        @Nullable BigDecimal minMargin) {
    private static final BigDecimal MOST_PERCENT = new BigDecimal("99.99");

    public static final RetailRules NONE = new RetailRules(null, PriceFrom.COST, null, null);

    /** What a price starts from. */
    public enum PriceFrom implements Keyed {
        COST,
        /** The suggested price. An offer that has none falls back on the markup. */
        RRP
    }

    public RetailRules {
        PriceFormula.requireWithin("vat", vat, MOST_PERCENT);
        PriceFormula.requireWithin("rrp-off", rrpOff, MOST_PERCENT);
        PriceFormula.requireWithin("min-margin", minMargin, MOST_PERCENT);
    }
}
