package app.lote.model.rate;

import app.lote.model.catalog.PriceMove;
import app.lote.text.Message;
import java.math.BigDecimal;

/** One currency's rule, with the bank's rate that is in force. */
public record FollowedRate(String currency, RateRule rule, DailyRate daily) {
    /** The rate that costs are converted at. */
    public BigDecimal rate() {
        return withCents(rule.rateAt(daily));
    }

    /** Such as "PTAX of Mar 7, 2025: 5.40 + 3%". */
    public Message origin() {
        Message official = Message.of("rate.origin", daily.bank().label(), daily.day(), withCents(daily.official()));
        BigDecimal percent = rule.percent();
        return percent.signum() == 0
                ? official
                : Message.of(percent.signum() > 0 ? "rate.plus" : "rate.minus", official, percent.abs());
    }

    /** Such as "1 USD = 5.562 BRL (PTAX of Mar 7, 2025: 5.40 + 3%)". */
    public Message inWords() {
        return Message.of("rate.in-words", oneUnit(), origin());
    }

    /** Such as "1 USD = 5.562 BRL". */
    public Message oneUnit() {
        return Message.of("rate.one-unit", currency, Message.of("core.money", rate(), daily.into()));
    }

    /** Such as "5.562 → 5.665 (+1.9%)". */
    public Message moveTo(DailyRate next) {
        return new PriceMove(rate(), with(next).rate()).message();
    }

    public FollowedRate with(DailyRate other) {
        return new FollowedRate(currency, rule, other);
    }

    private static BigDecimal withCents(BigDecimal rate) {
        return PriceMove.withCents(rate.stripTrailingZeros());
    }
}
