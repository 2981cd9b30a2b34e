package app.lote.remote.price;

import app.lote.text.Message;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The requests that are not under way: ready in file order, or waiting to be tried again. Times are seconds. */
final class LookupBacklog {
    private final Queue<LookupRequest> ready = new PriorityQueue<>();
    private final Queue<Retry> retries = new PriorityQueue<>(Comparator.comparingDouble(Retry::at));

    record Retry(LookupRequest request, Message why, double at) {}

    Queue<LookupRequest> ready(double now) {
        while (!retries.isEmpty() && retries.element().at() <= now) {
            ready.add(retries.remove().request());
        }
        return ready;
    }

    void add(LookupRequest request) {
        ready.add(request);
    }

    /** Queues the request until then, so that no lookup thread waits with it. */
    void retry(LookupRequest request, Message why, double at) {
        retries.add(new Retry(request.afterFault(), why, at));
    }

    @Nullable
    Retry firstRetry() {
        return retries.peek();
    }
}
