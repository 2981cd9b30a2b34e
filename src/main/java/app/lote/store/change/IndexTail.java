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


    private final int catalog;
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
    }

    /** A merge rewrites the whole index, so while the job goes on the tail is left to get long. */
    void mergeIfDue(Database database, int lastNumber, boolean jobIsOver) {
        int longest = jobIsOver ? HARMLESS : SkuIndexer.LONGEST_TAIL;
        if (lastNumber - handedOver > longest || characters > SkuIndexer.MOST_TAIL_CHARACTERS) {
            // Products that an earlier run or another job has added are not among those kept here.
            boolean complete = added.size() == lastNumber - Threads.resultOf(merging);
            List<SkuEntry> entries = added;
            SkuIndexer indexer = new SkuIndexer(database, catalog);
            merging = Threads.supply("index", () -> complete ? indexer.merge(entries) : indexer.mergeTail());
            handedOver = complete ? lastNumber : Threads.resultOf(merging);
            added = new ArrayList<>();
            characters = 0;
        }
        if (jobIsOver) {
            Threads.resultOf(merging);
        }
    }
}
