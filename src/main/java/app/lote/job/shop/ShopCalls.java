package app.lote.job.shop;

import app.lote.job.JobContext;
import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.FixedPrice;
import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import app.lote.model.source.ServicePause;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopOutage;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Sleeper;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** One run's calls to its shop. Reading waits outages out, until the job's lifetime ends. Any thread may call. */
final class ShopCalls implements AutoCloseable {
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(250);
    private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);
    private static final int ITEMS_IN_A_READ = 200;

    private final Shop shop;
    private final ShopConnector connector;
    private final Clock clock;
    private final Sleeper sleeper;
    private final Instant deadline;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Map<Thread, ServicePause> pauses = new ConcurrentHashMap<>();

    /** Grows with each reply and each pause, which shows the watchdog that the run is alive. */
    private final AtomicLong activity = new AtomicLong();

    ShopCalls(Shop shop, ShopConnector connector, JobContext context, Clock clock, Sleeper sleeper) {
        this.shop = shop;
        this.connector = connector;
        this.clock = clock;
        this.sleeper = sleeper;
        this.deadline = context.job().times().deadline();
        context.meter().watch(() -> pauses.values().stream().findAny(), activity::get);
        context.signal().onTrip(this::close);
    }

    ShopFacts facts() {
        return waitingOutOutages(connector::facts);
    }

    Instant now() {
        return clock.instant();
    }

    ItemPage list(@Nullable String cursor) {
        return waitingOutOutages(() -> connector.list(cursor));
    }

    Optional<ShopItem> joinTranslations(List<ShopItem> items) {
        return connector.joinTranslations(items);
    }

    /** By id, without the items that are gone. */
    Map<String, ShopItem> read(List<ItemRef> items) {
        Map<String, ShopItem> found = new HashMap<>();
        for (List<ItemRef> part : ListUtils.partition(items, ITEMS_IN_A_READ)) {
            waitingOutOutages(() -> connector.read(part)).forEach(item -> found.put(item.id(), item));
        }
        return found;
    }

    List<FixedPrice> fixedPrices() {
        return waitingOutOutages(connector::fixedPrices);
    }

    int itemsWorthAPage() {
        return connector.itemsWorthAPage();
    }

    WriteLimits limits() {
        return connector.limits();
    }

    /** Tried once: whether and when a write may be repeated is the caller's to say. */
    List<WriteResult> write(List<ItemWrite> writes) {
        List<WriteResult> results = connector.write(writes);
        activity.incrementAndGet();
        return results;
    }

    /** Tried once. */
    void repairPrice(ShopItem item) {
        connector.repairPrice(item);
        activity.incrementAndGet();
    }

    void requireTimeLeft() {
        if (!clock.instant().isBefore(deadline)) {
            throw Failure.of(Reason.EXPIRED, "core.import.expired", deadline);
        }
    }

    /** Waits as long as the shop asks, or else twice as long after each failure in a row. */
    void waitOut(ShopOutage outage, int failuresBefore) {
        requireTimeLeft();
        Duration backoff = Collections.min(
                List.of(LONGEST_BACKOFF, FIRST_BACKOFF.multipliedBy(1L << Math.min(failuresBefore, 10))));
        Duration wait = outage.retryAfter().orElse(backoff);
        Duration left = Duration.between(clock.instant(), deadline);
        pause(Collections.min(List.of(wait, left)), Message.of("shop.unavailable", shop.name(), outage.message()));
    }

    /** Ends with a {@link CancellationException} as soon as this is closed. */
    void pause(Duration time, Message why) {
        pauses.put(Thread.currentThread(), new ServicePause(why, clock.instant().plus(time)));
        try {
            CompletableFuture.anyOf(closed, sleeper.after(time)).join();
            if (closed.isDone()) {
                throw new CancellationException();
            }
        } finally {
            pauses.remove(Thread.currentThread());
            activity.incrementAndGet();
        }
    }

    Failure unavailable(ShopOutage outage) {
        return Failure.of(Reason.UNAVAILABLE, "shop.unavailable", shop.name(), outage.message());
    }

    @Override
    public void close() {
        closed.complete(true);
        connector.close();
    }

    private <T> T waitingOutOutages(Supplier<T> reading) {
        for (int failures = 0; ; failures++) {
            try {
                T result = reading.get();
                activity.incrementAndGet();
                return result;
            } catch (ShopOutage outage) {
                // If the shop has never answered, its address may be wrong. The job's limited retries handle that,
                // instead of waiting here.
                if (outage.kind() == ShopOutage.Kind.UNREACHABLE && activity.get() == 0) {
                    throw unavailable(outage);
                }
                waitOut(outage, failures);
            }
        }
    }
}
