package app.lote.model.rate;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;

/**
 * A bank's rate for one currency on one day.
 *
 * @param official what one unit costs
 * @param into the currency that it costs that in
 */
public record DailyRate(Bank bank, LocalDate day, BigDecimal official, String into) {
    private static final int OLD_AFTER_DAYS = 7;

    public DailyRate {
        official = new BigDecimal(official.stripTrailingZeros().toPlainString());
    }

    /** A week is longer than any holiday of these banks, Easter and Carnival included. */
    public static boolean isOld(Bank bank, LocalDate day, Instant now) {
        return !day.plusDays(OLD_AFTER_DAYS).isAfter(bank.today(now));
    }
}
