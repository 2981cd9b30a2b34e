package app.lote.queue;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.Progress;
import app.lote.model.source.ServicePause;
import app.lote.testing.SettableClock;
import app.lote.text.Message;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private static final Progress WORKING = new Progress(1, Progress.Activity.SAVING, 0, 9, 0, null);

    private final SettableClock clock = new SettableClock();
    private final Watchdog watchdog = new Watchdog(clock, Duration.ZERO);

    private boolean barksWithin(int seconds, LongSupplier pulse, Progress progress) {
        return IntStream.range(0, seconds).anyMatch(second -> {
            clock.advance(Duration.ofSeconds(1));
            return watchdog.tick(pulse.getAsLong(), progress).isPresent();
        });
    }

    @Test
    void twoStillMinutesAreAStall() {
        assertThat(barksWithin(120, () -> 7, WORKING)).isFalse();
        assertThat(barksWithin(1, () -> 7, WORKING)).isTrue();
    }

    @Test
    void anySignOfLifeIsEnough() {
        AtomicLong seconds = new AtomicLong();

        assertThat(barksWithin(600, () -> seconds.incrementAndGet() / 100, WORKING))
                .isFalse();
    }

    @Test
    void aDeliberateWaitIsNoStall() {
        ServicePause wait = new ServicePause(Message.of("core.text", "throttled"), clock.instant());

        assertThat(barksWithin(600, () -> 7, new Progress(1, Progress.Activity.LOOKING_UP, 0, 9, 0, wait)))
                .isFalse();
    }

    @Test
    void aSleepingLaptopIsNoStall() {
        watchdog.tick(7, WORKING);
        clock.advance(Duration.ofHours(9));

        assertThat(watchdog.tick(7, WORKING)).isEmpty();
    }
}
