package app.lote.model.rate;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Set;

/** A central bank's official exchange rates, which it publishes once on each business day. */
public enum Bank implements Keyed {
    /** Brazil's. Of its five bulletins a day, only the closing one is the official rate. */
    PTAX(ZoneId.of("America/Sao_Paulo"), LocalTime.of(13, 15)),
    /** The European Central Bank's reference rates. */
    ECB(ZoneId.of("Europe/Berlin"), LocalTime.of(16, 0));

    private static final Set<String> PTAX_CURRENCIES =
            Set.of("AUD", "CAD", "CHF", "DKK", "EUR", "GBP", "JPY", "NOK", "SEK", "USD");

    private final ZoneId zone;
    private final LocalTime publishesAt;

    Bank(ZoneId zone, LocalTime publishesAt) {
        this.zone = zone;
        this.publishesAt = publishesAt;
    }

    public Message label() {
        return Message.of("rate.bank." + key());
    }

    /** Where the bank is, which may not be the day on this computer. */
    public LocalDate today(Instant now) {
        return now.atZone(zone).toLocalDate();
    }

    /** The last day whose rates should be out by now, unless it was a holiday. */
    LocalDate lastDueDay(Instant now) {
        ZonedDateTime there = now.atZone(zone);
        LocalDate day = there.toLocalDate().minusDays(there.toLocalTime().isBefore(publishesAt) ? 1 : 0);
        while (day.getDayOfWeek() == DayOfWeek.SATURDAY || day.getDayOfWeek() == DayOfWeek.SUNDAY) {
            day = day.minusDays(1);
        }
        return day;
    }

    /** Names the one request that gives that currency's rate. The ECB gives all of its rates at once. */
    public String requestFor(String currency) {
        return this == PTAX ? key() + " " + currency : key();
    }

    /** Refuses a pair that there is no use in asking for. */
    public void requireQuotes(String currency, String into) {
        if (this == PTAX && !into.equals("BRL")) {
            throw Failure.of(Reason.INVALID, "rate.only-reais", into, currency);
        }
        if (this == PTAX && !PTAX_CURRENCIES.contains(currency)) {
            throw notQuoted(currency);
        }
    }

    Failure notQuoted(String currency) {
        return Failure.of(Reason.INVALID, "rate.not-quoted." + key(), currency);
    }
}
