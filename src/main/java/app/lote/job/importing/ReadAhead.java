package app.lote.job.importing;

import app.lote.model.importing.PricedRow;
import app.lote.support.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Batches at the sheet's own prices. The next one is read while the last one is being saved. */
final class ReadAhead implements AutoCloseable {
    private final RemainingRows rows;
    private final int batchSize;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("reader"));
    private CompletableFuture<List<PricedRow>> next;

    ReadAhead(RemainingRows rows, int batchSize) {
        this.rows = rows;
        this.batchSize = batchSize;
        this.next = CompletableFuture.supplyAsync(this::read, thread);
    }

    /** Empty at the end of the file. */
    List<PricedRow> nextBatch() {
        List<PricedRow> batch = Threads.resultOf(next);
        next = CompletableFuture.supplyAsync(this::read, thread);
        return batch;
    }

    /** Waits for the reading, so that the file is not closed under it. */
    @Override
    public void close() {
        next.exceptionally(error -> List.of()).join();
        thread.shutdown();
    }

    private List<PricedRow> read() {
        RowBatch batch = new RowBatch(batchSize);
        while (!batch.isFull() && rows.hasNext()) {
            batch.add(PricedRow.asInSheet(rows.next()));
        }
        return batch.rows();
    }
}
