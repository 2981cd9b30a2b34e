package app.lote.job;

import app.lote.model.change.Entity;
import app.lote.model.job.Checkpoint;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.change.OpenBatch;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjLongConsumer;
import org.roaringbitmap.RoaringBitmap;

/** The products or offers that a job has yet to work on, by their numbers in one catalog, lowest first. */
public record EntityQueue(int catalog, RoaringBitmap numbers) {

    /** They come in their table's order, so larger commits would save nothing, and H2 writes a very large one twice. */
    private static final int AT_ONCE = 2_000;

    /**
     * Commits the work on each of them, and empties the bitmap.
     *
     * @param readAhead is given the entities that a batch may get to
     * @param checkpoint gives the one for a batch that has ended with that number
     */
    public void workOff(
            JobContext context,
            BiConsumer<OpenBatch, long[]> readAhead,
            ObjLongConsumer<OpenBatch> work,
            IntFunction<Checkpoint> checkpoint) {
        while (!numbers.isEmpty()) {
            context.commit(batch -> {
                long[] next = CatalogTable.entities(catalog, numbers.limit(AT_ONCE));
                readAhead.accept(batch, next);
                int done = 0;
                do {
                    work.accept(batch, next[done++]);
                } while (done < next.length && !batch.isFull());
                int last = Entity.number(next[done - 1]);
                numbers.remove(0L, last + 1L);
                return checkpoint.apply(last);
            });
        }
    }

    /** As that, for products that are to be derived. */
    public void deriveEach(JobContext context, ObjLongConsumer<OpenBatch> work, IntFunction<Checkpoint> checkpoint) {
        workOff(context, (batch, products) -> batch.pricing().readAhead(products), work, checkpoint);
    }
}
