package app.lote.remote.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoublePredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client that could send 1,000 requests a second, in made-up time. */
class RatePacerTest {
    private int throttles;

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 50, 200})
    void thePaceStaysJustUnderAStatedRate(int rate) {
        double seconds = secondsFor(rate * 60, new RatePacer((double) rate), slidingWindow(rate, 1));

        assertThat(throttles).isZero();
        assertThat(seconds).isLessThan(60 * 1.03);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 40, 300})
    void anUnstatedRateIsFoundWithFewThrottles(int rate) {
        double seconds = secondsFor(rate * 60, new RatePacer(null), slidingWindow(rate, 1));

        assertThat(throttles).isLessThan(8);
        assertThat(seconds).isLessThan(60 * 1.15);
    }

    @Test
    void aLimitOverALongerWindowIsUsedInFull() {
        assertThat(secondsFor(1500, new RatePacer(null), slidingWindow(150, 30)))
                .isLessThan(300 * 1.15);
    }

    @Test
    void oneEarlyThrottleDoesNotSlowTheWholeImport() {
        AtomicInteger requests = new AtomicInteger();

        assertThat(secondsFor(20_000, new RatePacer(null), now -> requests.incrementAndGet() != 4))
                .isLessThan(35);
    }

    @Test
    void throttlesThatComeByChanceDoNotGrindThePaceDown() {
        Random random = new Random(1);

        double seconds = secondsFor(20_000, new RatePacer(null), now -> random.nextInt(200) != 0);

        assertThat(seconds / throttles).isLessThan(6);
    }

    private double secondsFor(int requests, RatePacer pacer, DoublePredicate accepts) {
        double now = 0;
        for (int done = 0; done < requests; now += 0.001) {
            now = Math.max(now, pacer.nextAt());
            pacer.sent(now);
            if (accepts.test(now)) {
                pacer.accepted(now, now);
                done++;
            } else {
                pacer.throttled(now, now, Duration.ofSeconds(1));
                throttles++;
            }
        }
        return now;
    }

    private static DoublePredicate slidingWindow(int most, int seconds) {
        Deque<Double> accepted = new ArrayDeque<>();
        return now -> {
            accepted.removeIf(time -> time <= now - seconds);
            return accepted.size() < most && accepted.add(now);
        };
    }
}
