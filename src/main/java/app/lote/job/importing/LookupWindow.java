package app.lote.job.importing;

import app.lote.job.StopSignal;
import app.lote.model.catalog.Product;
import app.lote.model.importing.PricedRow;
import app.lote.model.sheet.SheetRow;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.remote.price.PriceLookups;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Rows in file order, with their lookups under way. The window reaches well past the batch that is being saved, so
 * neither a slow reply nor a commit leaves the pool idle.
 */
final class LookupWindow {
    /** At the default settings, this is also the most lookups that a kill can make Lote repeat. */
    private static final int LEAST_ROWS = 1_000;

    private static final int MOST_CHARACTERS = 16_000_000;
    private static final int UNKNOWN_IN_A_ROW = 100;
    private static final long BATCH_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final RemainingRows rows;
    private final PriceLookups lookups;
    private final RowPricer pricer;
    private final int batchSize;
    private final int perRequest;
    private final int capacity;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private int asked;
    private long characters;

    private record Pending(SheetRow row, @Nullable CompletableFuture<Quote> quote) {}

    LookupWindow(RemainingRows rows, PriceLookups lookups, PriceSource source, RowPricer pricer, int batchSize) {
        this.rows = rows;
        this.lookups = lookups;
        this.pricer = pricer;
        this.batchSize = batchSize;
        this.perRequest = source.request().perRequest();
        this.capacity = Math.max(
                LEAST_ROWS, batchSize + Math.max(batchSize, 2 * source.load().lookups() * perRequest));
    }

    /** Fails if the service knows none of the first SKUs, which is what a wrong address looks like. */
    void requireKnownSku() {
        fill();
        int unknown = 0;
        for (Pending next : pending) {
            if (next.quote() == null) {
                continue;
            }
            sendIfHeldBack(asked - unknown);
            if (!(await(next.quote(), Long.MAX_VALUE) instanceof Quote.Unknown)) {
                return;
            }
            if (++unknown == UNKNOWN_IN_A_ROW) {
                throw Failure.of(Reason.BAD_SOURCE, "core.prices.all-unknown", UNKNOWN_IN_A_ROW);
            }
        }
    }

    /** A full batch, or what two seconds have brought. Empty at the end of the file. */
    List<PricedRow> nextBatch() {
        fill();
        RowBatch batch = new RowBatch(batchSize);
        long due = System.nanoTime() + BATCH_PATIENCE_NANOS;
        awaitLastOfBatch();
        while (!batch.isFull() && !pending.isEmpty()) {
            Pending head = pending.getFirst();
            PricedRow row = PricedRow.asInSheet(head.row());
            if (head.quote() != null) {
                if (head.quote().isCompletedExceptionally() && !batch.rows().isEmpty()) {
                    break; // the rows before a failure are worth saving
                }
                sendIfHeldBack(asked);
                Quote quote = await(head.quote(), batch.rows().isEmpty() ? Long.MAX_VALUE : due - System.nanoTime());
                if (quote == null) {
                    break;
                }
                row = pricer.price(head.row(), quote);
                asked--;
            }
            characters -= RowBatch.charactersOf(pending.removeFirst().row().product());
            batch.add(row);
        }
        return batch.rows();
    }

    /** Waking for each reply instead would take the processor from the thread that is about to send the next request. */
    private void awaitLastOfBatch() {
        CompletableFuture<Quote> last = pending.stream()
                .skip(batchSize - 1L)
                .findFirst()
                .map(Pending::quote)
                .orElse(null);
        if (last != null && perRequest == 1) {
            await(last.exceptionally(failure -> new Quote.Unknown()), BATCH_PATIENCE_NANOS);
        }
    }

    private void fill() {
        while (pending.size() < capacity && characters < MOST_CHARACTERS && rows.hasNext()) {
            SheetRow row = rows.next();
            Product product = row.product();
            pending.add(new Pending(row, product == null ? null : lookups.lookUp(product.sku())));
            characters += RowBatch.charactersOf(product);
            asked += product == null ? 0 : 1;
        }
        if (!rows.hasNext()) {
            lookups.flush();
        }
    }

    /** The last SKUs in the window may sit in a bulk request that waits to be filled. */
    private void sendIfHeldBack(int skusFromHere) {
        if (skusFromHere < perRequest) {
            lookups.flush();
        }
    }

    private static @Nullable Quote await(CompletableFuture<Quote> quote, long nanos) {
        try {
            return quote.get(nanos, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return null;
        } catch (CancellationException | InterruptedException e) {
            throw new StopSignal.Stopped();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Failure failure ? failure : new IllegalStateException(e);
        }
    }
}
