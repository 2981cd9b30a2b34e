package app.lote.store.change;

import app.lote.store.catalog.SkuEntry;
import app.lote.store.catalog.SkuIndexer;
import app.lote.store.db.Database;
import app.lote.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The SKUs that a run has added to one catalog, until they are merged into its index. While the job goes on, that happens
 * on another thread.
 */
final class IndexTail {
    /** Up to this length a tail costs readers less than a merge would cost the job. */
    private static final int HARMLESS = 2_000;

    /** So many at a time are sorted in the background, which leaves little for the merge at the job's end to sort. */
    private static final int RUN_LENGTH = 16_000;

    private final int catalog;
    private List<CompletableFuture<List<SkuEntry>>> runs = new ArrayList<>();
    private List<SkuEntry> added = new ArrayList<>();
    private long characters;

    /** The number up to which products are in the index, or are on their way there. */
    private int handedOver;

    private CompletableFuture<Integer> merging;

    IndexTail(int catalog, int indexed) {
        this.catalog = catalog;
        this.handedOver = indexed;
        this.merging = CompletableFuture.completedFuture(indexed);
    }

    void add(String sku, int number) {
        added.add(new SkuEntry(sku, number));
        characters += sku.length();
        if (added.size() == RUN_LENGTH) {
            endRun();
        }
    }

    /** A merge rewrites the whole index, so while the job goes on the tail is left to get long. */
    void mergeIfDue(Database database, int lastNumber, boolean jobIsOver) {
        int longest = jobIsOver ? HARMLESS : SkuIndexer.LONGEST_TAIL;
        if (lastNumber - handedOver > longest || characters > SkuIndexer.MOST_TAIL_CHARACTERS) {
            // Products that an earlier run or another job has added are not among those kept here.
            boolean complete = runs.size() * RUN_LENGTH + added.size() == lastNumber - Threads.resultOf(merging);
            endRun();
            List<CompletableFuture<List<SkuEntry>>> sorted = runs;
            SkuIndexer indexer = new SkuIndexer(database, catalog);
            merging = Threads.supply(
                    "index", () -> complete ? indexer.merge(joined(sorted), lastNumber) : indexer.mergeTail());
            handedOver = complete ? lastNumber : Threads.resultOf(merging);
            runs = new ArrayList<>();
            characters = 0;
        }
        if (jobIsOver) {
            Threads.resultOf(merging);
        }
    }

    private void endRun() {
        List<SkuEntry> run = added;
        added = new ArrayList<>();
        runs.add(Threads.supply("index", () -> {
            run.sort(null);
            return run;
        }));
    }

    private static List<SkuEntry> joined(List<CompletableFuture<List<SkuEntry>>> runs) {
        List<SkuEntry> entries = new ArrayList<>();
        runs.forEach(run -> entries.addAll(Threads.resultOf(run)));
        return entries;
    }
}
