package app.lote.service.callback;

import app.lote.text.Message;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What came of one try to deliver a callback. */
sealed interface DeliveryOutcome {
    record Arrived() implements DeliveryOutcome {}

    record Failed(Message why) implements DeliveryOutcome {}

    /** The receiver is overloaded. The time is null if it names none. */
    record Throttled(int status, @Nullable Duration retryAfter) implements DeliveryOutcome {}

    /** The receiver wants no more events. */
    record Gone() implements DeliveryOutcome {}

    /** Nothing was sent, because the secret that must sign it cannot be had. */
    record SecretMissing() implements DeliveryOutcome {}
}
