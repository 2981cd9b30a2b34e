package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.importing.SaveOptions;
import app.lote.store.change.OpenBatch;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.roaringbitmap.RoaringBitmap;

/** The products or offers that a job has yet to work on, by their numbers in one catalog, lowest first. */
record NumberQueue(int catalog, RoaringBitmap numbers) {
    /** Works on as many as fit into the batch, takes them off the queue, and returns the number of the last. */
    int workOff(OpenBatch batch, Consumer<long[]> readAhead, LongConsumer work) {
        long[] next = numbers.stream()
                .limit(SaveOptions.DEFAULT.batchSize())
                .mapToLong(number -> Entity.of(catalog, number))
                .toArray();
        readAhead.accept(next);
        int done = 0;
        do {
            work.accept(next[done++]);
        } while (done < next.length && !batch.isFull());
        int last = Entity.number(next[done - 1]);
        numbers.remove(0L, last + 1L);
        return last;
    }
}
