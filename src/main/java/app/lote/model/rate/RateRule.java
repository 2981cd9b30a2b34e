package app.lote.model.rate;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** That an exchange rate follows a bank's, plus a percentage. */
public record RateRule(Bank bank, BigDecimal percent) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final BigDecimal MOST_OFF = BigDecimal.valueOf(50);

    /** Few enough digits to read, so that a worked line shows the very rate that was used. */
    private static final MathContext RATE = new MathContext(6);

    private static final Pattern TYPED =
            Pattern.compile("\\s*(\\p{Alpha}+)\\s*(?:([+-])\\s*(\\d{1,9}(?:[.,]\\d{1,6})?)\\s*%?\\s*)?");

    public RateRule {
        if (percent.compareTo(HUNDRED) > 0 || percent.compareTo(MOST_OFF.negate()) < 0) {
            throw Failure.of(Reason.INVALID, "rate.percent-out-of-range", MOST_OFF, HUNDRED);
        }
        percent = new BigDecimal(percent.stripTrailingZeros().toPlainString());
    }

    /** Reads the likes of "ecb", "ptax+3" and "ptax-0,5%". Empty for anything else. */
    public static Optional<RateRule> parse(String typed) {
        Matcher parts = TYPED.matcher(typed);
        if (!parts.matches()) {
            return Optional.empty();
        }
        BigDecimal percent = parts.group(2) == null
                ? BigDecimal.ZERO
                : new BigDecimal(parts.group(2) + parts.group(3).replace(',', '.'));
        return Keyed.find(Bank.class, parts.group(1)).map(bank -> new RateRule(bank, percent));
    }

    public String asTyped() {
        return bank.key() + (percent.signum() > 0 ? "+" : "") + (percent.signum() == 0 ? "" : percent.toPlainString());
    }

    /** The rate that costs are converted at. */
    public BigDecimal rateAt(DailyRate daily) {
        return daily.official().multiply(HUNDRED.add(percent).movePointLeft(2), RATE);
    }
}
