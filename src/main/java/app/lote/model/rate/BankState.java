package app.lote.model.rate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What has come of one request to a bank so far. All suppliers that need it share it.
 *
 * @param earlier the bulletin that was the latest before, which is of an earlier day
 * @param asked when the bank was last asked, in milliseconds
 * @param fault why that gave nothing to use; null if it did
 */
public record BankState(
        @Nullable Bulletin latest,
        @Nullable Bulletin earlier,
        long asked,
        @Nullable Message fault) {
    public static final BankState NONE = new BankState(null, null, 0, null);

    /** Whether the bank should have something newer by now, and was not asked within that pause. */
    public boolean isDue(Bank bank, Instant now, Duration pause) {
        boolean current = isUsable(now) && !requireNonNull(latest).day().isBefore(bank.lastDueDay(now));
        // An asking that lies in the future means that the clock was set back.
        return !current && Math.abs(now.toEpochMilli() - asked) >= pause.toMillis();
    }

    /** A bulletin from the future, or a week old, is a fault. One that is older than the latest says nothing. */
    public BankState after(Bulletin reply, Instant now) {
        if (!isUsable(reply, now)) {
            return failed(Message.of(isOld(reply, now) ? "rate.fault.old" : "rate.fault.future", reply.day()), now);
        }
        if (latest == null || reply.day().isAfter(latest.day())) {
            return new BankState(reply, latest, now.toEpochMilli(), null);
        }
        boolean replaces = reply.day().equals(latest.day()) || !isUsable(now);
        return new BankState(replaces ? reply : latest, earlier, now.toEpochMilli(), null);
    }

    public BankState failed(Message why, Instant now) {
        return new BankState(latest, earlier, now.toEpochMilli(), why);
    }

    /** Refuses, with the reason, if there is none of the last week. */
    public DailyRate rateOf(Bank bank, String currency, String into, Instant now) {
        bank.requireQuotes(currency, into);
        if (!isUsable(now)) {
            throw Failure.of(
                    Reason.UNAVAILABLE,
                    "rate.none",
                    bank.label(),
                    requireNonNullElse(fault, Message.of("rate.fault.not-asked")));
        }
        return requireNonNull(latest).rateOf(currency, into);
    }

    public @Nullable DailyRate earlierRateOf(String currency, String into) {
        return earlier != null && earlier.has(currency, into) ? earlier.rateOf(currency, into) : null;
    }

    private boolean isUsable(Instant now) {
        return latest != null && isUsable(latest, now);
    }

    private static boolean isUsable(Bulletin bulletin, Instant now) {
        return !isOld(bulletin, now) && !bulletin.day().isAfter(bulletin.bank().today(now));
    }

    private static boolean isOld(Bulletin bulletin, Instant now) {
        return DailyRate.isOld(bulletin.bank(), bulletin.day(), now);
    }
}
