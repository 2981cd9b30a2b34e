package app.lote.model.job;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The times of a job.
 *
 * @param notBefore the end of its delay or backoff, or else when it was queued
 * @param deadline the end of its lifetime
 * @param stopped when it last stopped, for whatever cause; null while it is queued or running
 */
public record JobTimes(
        Instant accepted,
        Instant notBefore,
        Instant deadline,
        @Nullable Instant started,
        @Nullable Instant stopped) {
    /** A job that was given no delay does not wait for a clock that has been set back. */
    public boolean isDue(Instant now) {
        return !notBefore.isAfter(now) || notBefore.equals(accepted);
    }
}
