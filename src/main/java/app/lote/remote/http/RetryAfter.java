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
    private static final Duration LONGEST = Duration.ofMinutes(5);
    private static final Pattern AMOUNT = Pattern.compile("[0-9]+(\\.[0-9]+)?");

    private RetryAfter() {}

    /** Null if the reply names no time to come. */
    public static @Nullable Duration of(Headers headers, Clock clock) {
        double millis = Math.max(amount(headers, "Retry-After") * 1000, amount(headers, "X-Rate-Limit-Time-Reset-Ms"));
        Instant date = headers.getInstant("Retry-After");
        if (date != null) {
            // The service's own date keeps a wrong clock on this computer out of the sum.
            millis = (double) Duration.between(requireNonNullElse(headers.getInstant("Date"), clock.instant()), date)
                    .toMillis();
        }
        return millis < 1 ? null : Duration.ofMillis((long) Math.min(millis, (double) LONGEST.toMillis()));
    }

    private static double amount(Headers headers, String name) {
        String value = headers.get(name);
        return value != null && AMOUNT.matcher(value).matches() ? Double.parseDouble(value) : 0;
    }
}
