package app.lote.model.run;

import app.lote.support.Limits;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * How long and how often a job keeps trying.
 *
 * @param lifetimeSeconds counted from acceptance or the last resume, and tested only while the job waits
 */
public record RetryPolicy(int retries, int lifetimeSeconds) {
    public static final RetryPolicy DEFAULT = new RetryPolicy(3, 86_400);

    private static final long LONGEST_WAIT_SECONDS = 900;

    public RetryPolicy {
        Limits.require("retries", retries, 0, 8);
        Limits.require("lifetime", lifetimeSeconds, 1, 604_800);
    }

    /** The wait before the next try, after so many failures in a row; empty when the retries are spent. */
    public Optional<Duration> backoff(int failures) {
        return failures > retries ? Optional.empty() : Optional.of(Duration.ofSeconds(1L << (failures - 1)));
    }

    /** The wait of a job that goes on trying for its lifetime. It stays well under the shortest schedule, of an hour. */
    public static Duration growingWait(int attempts) {
        return Duration.ofSeconds((long) Math.min(Math.pow(2, attempts - 1), LONGEST_WAIT_SECONDS));
    }

    public Instant deadline(Instant from) {
        return from.plusSeconds(lifetimeSeconds);
    }

    /** Refuses a delay that would let the job expire before it starts. */
    public void requireRoomFor(Duration delay) {
        Limits.require("delay", delay.toSeconds(), 0, lifetimeSeconds - 1);
    }
}
