package app.lote.ui.preview;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time of day as people type it: 18:00, 18h30, 6 pm. */
final class StartTime {
    private static final Pattern TIME = Pattern.compile(
            "([01]?\\d|2[0-3])(?:[:.h]([0-5]\\d)?)?\\h*(?:([ap])\\.?m?\\.?)?", Pattern.CASE_INSENSITIVE);

    private StartTime() {}

    /** Until the clock next shows that time, today or tomorrow. */
    static Duration delayUntil(String typed, ZonedDateTime now) {
        Matcher parts = TIME.matcher(typed.strip());
        if (!parts.matches()) {
            throw Failure.of(Reason.INVALID, "ui.options.bad-time");
        }
        int hour = Integer.parseInt(parts.group(1));
        if (parts.group(3) != null) {
            hour = hour % 12 + (parts.group(3).equalsIgnoreCase("p") ? 12 : 0);
        }
        LocalTime time = LocalTime.of(hour, Integer.parseInt(requireNonNullElse(parts.group(2), "0")));
        ZonedDateTime today = now.with(time);
        Duration delay = Duration.between(
                now, today.isAfter(now) ? today : now.plusDays(1).with(time));
        // The import is accepted a moment later, and should not show as starting at 17:59:59.
        return delay.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
    }
}
