package app.lote.model.supplier;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An exact amount. A twelfth of a box's cost has no end to its decimals, and cutting them off would be a rounding. */
record Fraction(BigDecimal over, BigDecimal under) {
    static Fraction of(BigDecimal amount) {
        return new Fraction(amount, BigDecimal.ONE);
    }

    Fraction times(BigDecimal factor) {
        return new Fraction(over.multiply(factor), under);
    }

    /** The divisor is above 0. */
    Fraction dividedBy(BigDecimal divisor) {
        return new Fraction(over, under.multiply(divisor));
    }

    Fraction plus(BigDecimal amount) {
        return amount.signum() == 0 ? this : new Fraction(over.add(amount.multiply(under)), under);
    }

    Fraction plusPercent(@Nullable BigDecimal percent) {
        return percent == null ? this : times(BigDecimal.ONE.add(percent.movePointLeft(2)));
    }

    Fraction lessPercent(@Nullable BigDecimal percent) {
        return percent == null ? this : plusPercent(percent.negate());
    }

    boolean isAbove(Fraction other) {
        return over.multiply(other.under).compareTo(other.over.multiply(under)) > 0;
    }

    BigDecimal rounded(int decimals, RoundingMode mode) {
        return over.divide(under, decimals, mode);
    }

    /** To 16 digits where it has more: for showing and comparing, and never for working out a price. */
    BigDecimal nearly() {
        return under.compareTo(BigDecimal.ONE) == 0 ? over : over.divide(under, MathContext.DECIMAL64);
    }
}
