package app.lote.model.job;

import app.lote.model.run.Callbacks;
import app.lote.text.Message;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A result callback in the outbox.
 *
 * @param id the event's id, which stays the same however often it is sent
 * @param error why it has not arrived
 * @param nextTry null once Lote has stopped trying by itself
 */
public record Delivery(
        String id,
        long jobId,
        String destination,
        String body,
        int attempts,
        @Nullable Message error,
        @Nullable Instant nextTry) {

    public String shownDestination() {
        return Callbacks.shown(destination);
    }

    public Delivery afterFailedTry(Message why, @Nullable Instant next) {
        return new Delivery(id, jobId, destination, body, attempts + 1, why, next);
    }

    /** Without spending a try. */
    public Delivery rescheduled(@Nullable Message why, @Nullable Instant next) {
        return new Delivery(id, jobId, destination, body, attempts, why, next);
    }
}
