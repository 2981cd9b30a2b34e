package app.lote.model.rate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Map;

/**
 * What a bank has published for one day.
 *
 * @param rates as it writes them: for PTAX the reais that one unit costs, and for the ECB the units that one euro buys
 */
public record Bulletin(Bank bank, LocalDate day, Map<String, BigDecimal> rates) {
    /** As many digits as the ECB's own rates have, at most. */
    private static final MathContext CROSS_RATE = new MathContext(6);

    /** Refuses a currency that it lacks. */
    public DailyRate rateOf(String currency, String into) {
        BigDecimal official =
                bank == Bank.PTAX ? figureOf(currency) : figureOf(into).divide(figureOf(currency), CROSS_RATE);
        return new DailyRate(bank, day, official, into);
    }

    boolean has(String currency, String into) {
        return isQuoted(currency) && (bank == Bank.PTAX || isQuoted(into));
    }

    private boolean isQuoted(String currency) {
        return rates.containsKey(currency) || (bank == Bank.ECB && currency.equals("EUR"));
    }

    private BigDecimal figureOf(String currency) {
        if (!isQuoted(currency)) {
            throw bank.notQuoted(currency);
        }
        return rates.getOrDefault(currency, BigDecimal.ONE);
    }
}
