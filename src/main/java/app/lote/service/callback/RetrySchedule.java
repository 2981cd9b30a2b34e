package app.lote.service.callback;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.Delivery;
import app.lote.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** When a callback that did not arrive is tried again. */
final class RetrySchedule {
    static final Duration LONGEST_BACKOFF = Duration.ofHours(1);

    /** About three days. */
    private static final int MOST_TRIES = 84;

    /** Each look into a locked keychain may prompt the user. */
    private static final Duration WAIT_FOR_SECRET = Duration.ofMinutes(5);

    private static final Message GONE = Message.of("callback.gone");
    private static final Message NO_SECRET = Message.of("callback.no-secret");
    private static final String THROTTLED = "callback.throttled";

    private RetrySchedule() {}

    static Delivery after(Delivery delivery, DeliveryOutcome outcome, Instant now) {
        Duration backoff =
                Collections.min(List.of(Duration.ofSeconds(1L << Math.min(delivery.attempts(), 20)), LONGEST_BACKOFF));
        if (outcome instanceof DeliveryOutcome.Failed failed) {
            return retried(delivery, failed.why(), now.plus(backoff));
        }
        if (outcome instanceof DeliveryOutcome.Throttled throttled) {
            Instant until =
                    now.plus(Collections.max(List.of(backoff, requireNonNullElse(throttled.retryAfter(), backoff))));
            return retried(delivery, Message.of(THROTTLED, Integer.toString(throttled.status()), until), until);
        }
        return outcome instanceof DeliveryOutcome.Gone
                ? delivery.afterFailedTry(GONE, null)
                : delivery.rescheduled(NO_SECRET, now.plus(WAIT_FOR_SECRET));
    }

    /** Whether the receiver's answer to this one applies to everything that is sent there. */
    static boolean holdsItsDestination(Delivery waiting) {
        return waiting.error() != null
                && (waiting.error().equals(GONE) || waiting.error().code().equals(THROTTLED));
    }

    static boolean waitsForSecret(Delivery delivery) {
        return NO_SECRET.equals(delivery.error());
    }

    private static Delivery retried(Delivery delivery, Message why, Instant next) {
        return delivery.attempts() + 1 < MOST_TRIES
                ? delivery.afterFailedTry(why, next)
                : delivery.afterFailedTry(Message.of("callback.given-up", why), null);
    }
}
