package app.lote.model.catalog;

import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A price that became another. */
public record PriceMove(BigDecimal from, BigDecimal to) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** False only if both prices name a currency, and these differ. */
    public static boolean areComparable(@Nullable String currency, @Nullable String other) {
        return currency == null || other == null || currency.equals(other);
    }

    /** Signed, and infinite for a price that was zero. For showing and sorting only. */
    public double percent() {
        return to.subtract(from).doubleValue() / from.doubleValue() * 100;
    }

    /** Exact. A move to or from zero is beyond every limit. */
    public boolean isBeyond(BigDecimal percent) {
        return to.signum() == 0 || to.subtract(from).abs().multiply(HUNDRED).compareTo(from.multiply(percent)) > 0;
    }

    /** Such as "9.90 → 11.50 (+16.2%)". */
    public Message message() {
        if (from.signum() == 0) {
            return Message.of("core.move.from-zero", withCents(from), withCents(to));
        }
        BigDecimal size = BigDecimal.valueOf(Math.abs(percent()));
        return Message.of(
                to.compareTo(from) > 0 ? "core.move.up" : "core.move.down",
                withCents(from),
                withCents(to),
                size.setScale(1, RoundingMode.HALF_UP).stripTrailingZeros());
    }

    /** As a price is shown: with at least two decimals. */
    public static BigDecimal withCents(BigDecimal price) {
        return price.setScale(Math.max(2, price.scale()));
    }
}
