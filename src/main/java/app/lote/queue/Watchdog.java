package app.lote.queue;

import app.lote.model.job.Progress;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Notices a run that shows no sign of life. It counts ticks, so the hours that a laptop slept are one tick. */
final class Watchdog {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration LONGEST_TICK = Duration.ofSeconds(10);

    private final Clock clock;
    private final Duration patience;
    private Instant lastTick;
    private long lastPulse = -1;
    private Duration still = Duration.ZERO;

    /** A request that is within its own timeout is no stall, however long the user has made that. */
    Watchdog(Clock clock, Pricing pricing) {
        this.clock = clock;
        this.lastTick = clock.instant();
        PriceSource source = pricing.source();
        Duration request = LONGEST_TICK.plusSeconds(
                source == null ? 0 : pricing.pace().applyTo(source).timeoutSeconds());
        this.patience = Collections.max(List.of(PATIENCE, request));
    }

    /** Empty while the run lives. */
    Optional<Failure> tick(long pulse, Progress progress) {
        Instant now = clock.instant();
        Duration passed = Duration.between(lastTick, now).abs();
        lastTick = now;
        boolean deliberate = progress.waiting() != null || progress.activity() == Progress.Activity.COMPACTING;
        still = pulse != lastPulse || deliberate
                ? Duration.ZERO
                : still.plus(Collections.min(List.of(passed, LONGEST_TICK)));
        lastPulse = pulse;
        return still.compareTo(patience) < 0
                ? Optional.empty()
                : Optional.of(Failure.of(Reason.STALLED, "core.import.stalled", patience.toMinutes()));
    }
}
