package app.lote.model.supplier;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * How much of a supplier's stock the shop leaves unsold. Null is no limit.
 *
 * @param buffer taken off each of its counts, as the list gives them
 * @param cap the most that it gives one product
 */
public record StockLimits(
        @Nullable BigDecimal buffer, @Nullable BigDecimal cap) {
    private static final BigDecimal MOST = BigDecimal.valueOf(1_000_000_000);

    public static final StockLimits NONE = new StockLimits(null, null);

    public StockLimits {
        PriceFormula.requireWithin("stock-buffer", buffer, MOST);
        PriceFormula.requireWithin("stock-cap", cap, MOST);
    }

    BigDecimal capped(BigDecimal stock) {
        return cap == null ? stock : stock.min(cap);
    }
}
