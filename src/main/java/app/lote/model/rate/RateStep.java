package app.lote.model.rate;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What a bank's latest rate does to the one in force. */
public enum RateStep {
    /** It is less than 1% away, or no newer, so prices stay. */
    KEEP,
    MOVE,
    /** It is too far away to be believed yet, so prices stay and the owner is told. */
    JUMP;

    private static final BigDecimal LEAST_MOVE = new BigDecimal("0.01");
    private static final BigDecimal USUAL_MOVE = new BigDecimal("0.10");
    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    /**
     * A move is measured against the rate in force, not yesterday's, so that a slow drift adds up. One of over 10% counts
     * once the bank has given a like rate on two days. Nobody but the owner halves or doubles a rate.
     *
     * @param earlier the bank's rate on the last day before that Lote asked; null if there is none
     */
    public static RateStep of(DailyRate inForce, DailyRate latest, @Nullable DailyRate earlier) {
        if (!inForce.into().equals(latest.into())) {
            return MOVE;
        }
        BigDecimal from = inForce.official();
        BigDecimal to = latest.official();
        boolean tooSmall = to.subtract(from).abs().compareTo(from.multiply(LEAST_MOVE)) < 0;
        if (inForce.bank() == latest.bank() && (tooSmall || latest.day().isBefore(inForce.day()))) {
            return KEEP;
        }
        boolean confirmed = earlier != null
                && isUsualMove(earlier.official(), to)
                && to.compareTo(from.multiply(TWO)) < 0
                && from.compareTo(to.multiply(TWO)) < 0;
        return confirmed || isUsualMove(from, to) ? MOVE : JUMP;
    }

    private static boolean isUsualMove(BigDecimal from, BigDecimal to) {
        return to.subtract(from).abs().compareTo(from.multiply(USUAL_MOVE)) <= 0;
    }
}
