package app.lote.remote.http;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Pattern;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** How long a throttling service asks Lote to wait. */
public final class RetryAfter {
    static final String HEADER = "Retry-After";

    private static final Pattern AMOUNT = Pattern.compile("[0-9]+(\\.[0-9]+)?");

    private RetryAfter() {}

    /**
     * Null if the reply names no time to come.
     *
     * @param millisHeaders where this service may give the wait in milliseconds instead
     */
    public static @Nullable Duration of(Headers headers, Clock clock, Duration longest, String... millisHeaders) {
        double millis = amount(headers, HEADER) * 1000;
        for (String name : millisHeaders) {
            millis = Math.max(millis, amount(headers, name));
        }
        Instant date = headers.getInstant(HEADER);
        if (date != null) {
            // The reply's own date is used, since this computer's clock may be wrong.
            Instant now = requireNonNullElse(headers.getInstant("Date"), clock.instant());
            millis = (double) date.toEpochMilli() - (double) now.toEpochMilli();
        }
        return millis < 1 ? null : Duration.ofMillis((long) Math.min(millis, (double) longest.toMillis()));
    }

    private static double amount(Headers headers, String name) {
        String value = headers.get(name);
        return value != null && AMOUNT.matcher(value).matches() ? Double.parseDouble(value) : 0;
    }
}
