package app.lote.remote.http;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Says when the next request may go: within the stated rate, after a throttle's hold, and just under the rate that the
 * service was seen to accept. Times are seconds.
 */
public final class RatePacer {
    private static final double UNDER_STATED = 0.98;
    private static final double UNDER_LEARNED = 0.97;

    /** Seconds by which requests may go early after a late one. More would use up the two margins above. */
    private static final double CATCH_UP = 0.012;

    /**
     * Seconds without a 429 after which the pace has doubled. One 429 may be chance, so the pace rises again fast.
     * After two at the same pace it rises slowly.
     */
    private static final double DOUBLING_WHEN_UNSURE = 2;

    private static final double DOUBLING_WHEN_SURE = 60;

    /** At this many requests a second, one 429 is believed: a second wait would cost more than too slow a pace. */
    private static final double FAST_ENOUGH = 200;

    private static final double LONGEST_BACKOFF = 30;

    private final double stated;
    private final Deque<Double> accepted = new ArrayDeque<>();
    private double learned = Double.POSITIVE_INFINITY;
    private boolean sure;
    private double nextSlot;
    private double throttledAt = -1;
    private double heldUntil;
    private boolean mustLearn;
    private boolean metBelowLimit;
    private int holdsInARow;
    private boolean awaitsFirstReply;

    public RatePacer(@Nullable Double rate) {
        stated = rate == null ? Double.POSITIVE_INFINITY : rate * UNDER_STATED;
        awaitsFirstReply = rate != null;
    }

    public double nextAt() {
        return Math.max(nextSlot, heldUntil);
    }

    public double heldUntil() {
        return heldUntil;
    }

    public void sent(double now) {
        if (mustLearn) {
            learn();
        }
        double interval = 1 / Math.min(stated, learnedPace(now));
        // The first request leaves late, after connecting; those behind it would arrive with it, in a burst.
        nextSlot = awaitsFirstReply ? now + Math.max(1, interval) : Math.max(nextSlot, now - CATCH_UP) + interval;
    }

    /** Any reply but a throttle. */
    public void accepted(double sentAt, double now) {
        if (awaitsFirstReply) {
            awaitsFirstReply = false;
            nextSlot = now + 1 / stated;
        }
        if (sentAt > throttledAt) {
            holdsInARow = 0;
        }
        accepted.add(sentAt);
        while (!mustLearn && !accepted.isEmpty() && accepted.peek() < now - 1) {
            accepted.remove();
        }
    }

    public void throttled(double sentAt, double now, @Nullable Duration retryAfter) {
        // Requests that were under way together meet the same limit, which counts once.
        if (sentAt > throttledAt) {
            metBelowLimit = sure && now - heldUntil > 2 && learnedPace(now) < learned * 0.99;
            throttledAt = now;
            mustLearn = true;
            holdsInARow++;
        }
        double backoff = Math.min(LONGEST_BACKOFF, Math.pow(2, holdsInARow - 1));
        heldUntil = Math.max(heldUntil, now + (retryAfter == null ? backoff : retryAfter.toMillis() / 1000.0));
    }

    private double learnedPace(double now) {
        double periods = Math.max(0, now - heldUntil) / (sure ? DOUBLING_WHEN_SURE : DOUBLING_WHEN_UNSURE);
        return learned * UNDER_LEARNED * (1 + periods * periods * periods);
    }

    /** Runs after the hold, when the requests that were still under way have been counted too. */
    private void learn() {
        mustLearn = false;
        double lastSecond = (double)
                accepted.stream().filter(sentAt -> sentAt > throttledAt - 1).count();
        accepted.clear();
        if (lastSecond == 0) {
            return;
        }
        boolean agrees = lastSecond >= learned / 2 && lastSecond <= learned * 1.5;
        // A pace that was rising fast overstates the limit.
        learned = agrees && !sure ? Math.min(learned, lastSecond) : lastSecond;
        sure = (agrees || lastSecond >= FAST_ENOUGH) && !metBelowLimit;
    }
}
