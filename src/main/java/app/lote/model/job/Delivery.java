package app.lote.model.job;

import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A result callback in the outbox.
 *
 * @param id the event's id, which stays the same however often it is sent
 * @param error why the last try failed
 */
public record Delivery(
        String id,
        long importId,
        String destination,
        String body,
        int attempts,
        @Nullable Message error) {

    public String shownDestination() {
        return Callbacks.shown(destination);
    }
}
