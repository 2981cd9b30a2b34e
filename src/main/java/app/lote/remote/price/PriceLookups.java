package app.lote.remote.price;

import static java.util.Objects.requireNonNull;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.model.source.ServicePause;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.StackTraces;
import app.lote.support.Threads;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The lookups of one run of an import, on a bounded pool. When the import cannot go on, every open and later future
 * fails with the same {@link Failure}.
 */
public final class PriceLookups implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(PriceLookups.class.getName());

    /** In seconds. Threads wake this often to check the deadline, since the clock jumps when a laptop wakes. */
    private static final double LONGEST_SLEEP = 0.2;

    private final PriceSource source;
    private final PriceClient client;
    private final LookupScheduler scheduler;
    private final double nanosPerSecond;
    private final long origin = System.nanoTime();
    private final AtomicLong finishedRequests = new AtomicLong();

    /** Futures are completed outside the lock, since that runs their callers' code. */
    private final Queue<Runnable> completions = new ConcurrentLinkedQueue<>();

    private final Lock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final Map<String, CompletableFuture<Quote>> open = new HashMap<>();
    private final List<String> filling = new ArrayList<>();
    private long nextOrder;
    private int threads;
    private @Nullable RuntimeException ended;

    private record SentRequest(LookupRequest request, double sentAt) {}

    public PriceLookups(PriceSource source, @Nullable String secret, LookupPolicy policy, Clock clock) {
        this(source, secret, policy, clock, Duration.ofSeconds(1));
    }

    /** For tests: every wait of one second lasts {@code second} instead. */
    PriceLookups(PriceSource source, @Nullable String secret, LookupPolicy policy, Clock clock, Duration second) {
        this.source = source;
        client = new PriceClient(source, secret, clock);
        scheduler = new LookupScheduler(source, policy, clock, this::settle);
        nanosPerSecond = (double) second.toNanos();
    }

    /** Never blocks. A SKU that is asked for again while its lookup is open shares that lookup. */
    public CompletableFuture<Quote> lookUp(String sku) {
        lock.lock();
        try {
            if (ended != null) {
                return CompletableFuture.failedFuture(ended);
            }
            Optional<Quote> refusal = client.requests().refusalOf(sku);
            return refusal.isPresent()
                    ? CompletableFuture.completedFuture(refusal.get())
                    : open.computeIfAbsent(sku, this::begin);
        } finally {
            lock.unlock();
        }
    }

    /** Sends a bulk request that is only partly filled. */
    public void flush() {
        lock.lock();
        try {
            if (!filling.isEmpty()) {
                enqueue(filling);
                filling.clear();
            }
        } finally {
            lock.unlock();
        }
    }

    public Optional<ServicePause> waiting() {
        lock.lock();
        try {
            return ended == null ? scheduler.waiting(now()) : Optional.empty();
        } finally {
            lock.unlock();
        }
    }

    /** Grows with every request that ends, however it ends. */
    public long activity() {
        return finishedRequests.get();
    }

    /** Cancels the calls, the waits and the open futures at once, from any thread, and interrupts none. */
    @Override
    public void close() {
        end(new CancellationException());
    }

    private CompletableFuture<Quote> begin(String sku) {
        if (client.requests().mustGoAlone(sku)) {
            enqueue(List.of(sku));
        } else {
            filling.add(sku);
            if (filling.size() >= source.request().perRequest()) {
                flush();
            }
        }
        return new CompletableFuture<>();
    }

    private void enqueue(List<String> skus) {
        scheduler.add(LookupRequest.of(nextOrder++, skus));
        while (threads < source.load().lookups()) {
            Threads.start("lookup-" + ++threads, this::work);
        }
        changed.signal();
    }

    private void work() {
        try {
            for (SentRequest sent = take(); sent != null; sent = take()) {
                LookupOutcome outcome = client.ask(sent.request().skus(), response -> {});
                finishedRequests.incrementAndGet();
                report(sent, outcome);
                complete();
            }
        } catch (Failure failure) {
            end(failure);
        } catch (InterruptedException | RuntimeException | Error e) {
            // Without this the import would wait for ever. The exception's text is left out: it may hold the secret.
            LOG.severe("A lookup failed with " + StackTraces.withoutMessage(e));
            end(Failure.of(Reason.INTERNAL, "price.stop.internal", e.getClass().getSimpleName()));
        }
    }

    private @Nullable SentRequest take() throws InterruptedException {
        lock.lock();
        try {
            while (ended == null) {
                double now = now();
                LookupRequest request = scheduler.next(now);
                if (request != null) {
                    // More may be ready to send, and the other threads may be sleeping past that time.
                    changed.signal();
                    return new SentRequest(request, now);
                }
                changed.awaitNanos((long) ((scheduler.wakeAt(now, now + LONGEST_SLEEP) - now) * nanosPerSecond));
            }
            return null;
        } finally {
            lock.unlock();
        }
    }

    private void report(SentRequest sent, LookupOutcome outcome) {
        lock.lock();
        try {
            if (ended == null) {
                scheduler.finished(sent.request(), outcome, sent.sentAt(), now());
            }
        } finally {
            lock.unlock();
        }
    }

    private void settle(String sku, Quote quote) {
        CompletableFuture<Quote> future = requireNonNull(open.remove(sku));
        completions.add(() -> future.complete(quote));
    }

    private void end(RuntimeException cause) {
        // These are failed here and not queued in completions, so that all have failed when this returns.
        List<CompletableFuture<Quote>> unanswered = new ArrayList<>();
        lock.lock();
        try {
            if (ended == null) {
                ended = cause;
                unanswered.addAll(open.values());
                open.clear();
                changed.signalAll();
            }
        } finally {
            lock.unlock();
        }
        client.close();
        complete();
        unanswered.forEach(future -> future.completeExceptionally(cause));
    }

    private void complete() {
        for (Runnable completion = completions.poll(); completion != null; completion = completions.poll()) {
            completion.run();
        }
    }

    private double now() {
        return (System.nanoTime() - origin) / nanosPerSecond;
    }
}
