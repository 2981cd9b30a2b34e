package app.lote.remote.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import okhttp3.Headers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryAfterTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Retry-After|7|PT7S",
                "Retry-After|99999999999999999999999|PT5M",
                "Retry-After|Tue, 01 Jan 2030 00:00:42 GMT|PT42S",
                "Retry-After|Mon, 01 Jan 2001 00:00:00 GMT|",
                "Retry-After|-1|",
                "Retry-After|0|",
                "X-Wait-Ms|1500|PT1.5S"
            })
    void theTimeToWaitIsReadWithinBounds(String header, String value, Duration expected) {
        assertThat(RetryAfter.of(
                        Headers.of(header, value),
                        Clock.fixed(NOW, ZoneOffset.UTC),
                        Duration.ofMinutes(5),
                        "X-Wait-Ms"))
                .isEqualTo(expected);
    }
}
