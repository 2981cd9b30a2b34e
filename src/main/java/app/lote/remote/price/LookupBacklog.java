package app.lote.remote.price;

import app.lote.text.Message;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The requests that are not under way: ready in file order, or waiting for their time. Times are seconds. */
final class LookupBacklog {
    private static final double FIRST_BACKOFF = 0.5;
    private static final double LONGEST_BACKOFF = 30;

    private final Queue<LookupRequest> ready = new PriorityQueue<>();
    private final Queue<Delayed> retries = new PriorityQueue<>();
    private final Queue<Delayed> parked = new PriorityQueue<>();

    record Delayed(LookupRequest ask, Message why, double until) implements Comparable<Delayed> {
        @Override
        public int compareTo(Delayed other) {
            return Double.compare(until, other.until);
        }
    }

    Queue<LookupRequest> ready(double now) {
        while (isDue(retries, now)) {
            ready.add(retries.remove().ask());
        }
        return ready;
    }

    void add(LookupRequest ask) {
        ready.add(ask);
    }

    /** After 1, 2, 4 s and so on. Its place in the pool goes to others meanwhile. */
    void retry(LookupRequest ask, Message why, double failedAt) {
        retries.add(new Delayed(ask.afterFault(), why, failedAt + Math.pow(2, ask.faults())));
    }

    /** For an outage. It keeps its place in the pool, so a service that is down gets few requests. */
    void park(LookupRequest ask, Message why, double now) {
        double backoff = Math.min(LONGEST_BACKOFF, FIRST_BACKOFF * Math.pow(2, ask.outages()));
        parked.add(new Delayed(
                ask.afterOutage(),
                why,
                now + backoff * ThreadLocalRandom.current().nextDouble(0.8, 1)));
    }

    /** For a probe, which must go out even while the ready requests are held back. */
    void parkUntil(LookupRequest ask, Message why, double until) {
        parked.add(new Delayed(ask, why, until));
    }

    @Nullable
    LookupRequest unpark(double now) {
        return isDue(parked, now) ? parked.remove().ask() : null;
    }

    int parkedCount() {
        return parked.size();
    }

    @Nullable
    Delayed firstParked() {
        return parked.peek();
    }

    @Nullable
    Delayed firstRetry() {
        return retries.peek();
    }

    private static boolean isDue(Queue<Delayed> queue, double now) {
        return !queue.isEmpty() && queue.element().until() <= now;
    }
}
