package app.lote.sheet.row;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A running sum for each of millions of codes, in nine bytes for all but those with more than eighteen digits. */
final class StockTotals {

    private static final int DIGITS_OF_A_LONG = 18;

    private final long[] digits;
    private final byte[] scales;
    private final BitSet stated = new BitSet();
    private final Map<Integer, BigDecimal> longOnes = new HashMap<>();

    StockTotals(int codes) {
        digits = new long[codes];
        scales = new byte[codes];
    }

    void add(int code, BigDecimal stock) {
        BigDecimal total = requireNonNullElse(of(code), BigDecimal.ZERO).add(stock);
        stated.set(code);
        if (total.precision() > DIGITS_OF_A_LONG) {
            longOnes.put(code, total);
        } else {
            longOnes.remove(code);
            digits[code] = total.unscaledValue().longValueExact();
            scales[code] = (byte) total.scale();
        }
    }

    /** Null if none of its rows states a stock. */
    @Nullable
    BigDecimal of(int code) {
        return stated.get(code) ? longOnes.getOrDefault(code, BigDecimal.valueOf(digits[code], scales[code])) : null;
    }
}
