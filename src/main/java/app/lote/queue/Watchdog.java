package app.lote.queue;

import app.lote.model.job.Progress;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Notices a run that shows no sign of life, and one that has long only waited for a service. It counts ticks, so the hours
 * that a laptop slept are one tick.
 */
final class Watchdog {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration LONG_WAIT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TICK = Duration.ofSeconds(10);

    private final Clock clock;
    private final Duration patience;
    private Instant lastTick;
    private long lastHeartbeats = -1;
    private int lastDone = -1;
    private Duration still = Duration.ZERO;
    private Duration fruitless = Duration.ZERO;

    /** A request that is within its own timeout is no stall, however long the user has made that. */
    Watchdog(Clock clock, Duration longestRequest) {
        this.clock = clock;
        this.lastTick = clock.instant();
        this.patience = Collections.max(List.of(PATIENCE, LONGEST_TICK.plus(longestRequest)));
    }

    /** Empty while the run lives. */
    Optional<Failure> tick(long heartbeats, Progress progress) {
        Instant now = clock.instant();
        Duration passed =
                Collections.min(List.of(Duration.between(lastTick, now).abs(), LONGEST_TICK));
        lastTick = now;
        boolean deliberate = progress.waiting() != null || progress.activity() == Progress.Activity.COMPACTING;
        still = heartbeats != lastHeartbeats || deliberate ? Duration.ZERO : still.plus(passed);
        fruitless = progress.done() != lastDone ? Duration.ZERO : fruitless.plus(passed);
        lastHeartbeats = heartbeats;
        lastDone = progress.done();
        return still.compareTo(patience) < 0
                ? Optional.empty()
                : Optional.of(Failure.of(Reason.STALLED, "core.import.stalled", patience.toMinutes()));
    }

    /** Whether the run has saved nothing for so long that other jobs should not have to wait with it. */
    boolean hasWaitedLong() {
        return fruitless.compareTo(LONG_WAIT) >= 0;
    }
}
