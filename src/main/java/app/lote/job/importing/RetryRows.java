package app.lote.job.importing;

import app.lote.model.change.HeldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.RowPlace;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobStore;
import app.lote.store.job.ProblemStore;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a retry takes up from its original: the rows to read again, and the held changes to accept. */
final class RetryRows {
    private final HeldChanges held;
    private final long original;
    private final ImportSpec.Retry retry;

    /** The keys of the rows' places, in file order, and the hash of each row's SKU. */
    private final long[] places;

    private final int[] skuHashes;

    RetryRows(Database database, long original, ImportSpec.Retry retry) {
        this.held = new HeldChanges(database);
        this.original = original;
        this.retry = retry;
        Set<RowPlace> mended = new JobStore(database).mendedRows(original);
        LongStream.Builder keys = LongStream.builder();
        IntStream.Builder hashes = IntStream.builder();
        new ProblemStore(database)
                .stream(original)
                        .filter(problem -> retry.readsAgain(problem) && !mended.contains(problem.place()))
                        .forEach(problem -> {
                            keys.add(problem.place().key());
                            hashes.add(Objects.hashCode(problem.sku()));
                        });
        places = keys.build().sorted().distinct().toArray();
        skuHashes = hashes.build().sorted().toArray();
    }

    int count() {
        return places.length + (int) held().count();
    }

    boolean hasRows() {
        return places.length > 0;
    }

    long[] rowsAfter(long place) {
        return Arrays.stream(places).filter(key -> key > place).toArray();
    }

    Stream<HeldChange> held() {
        return retry.acceptsChanges()
                ? held.acceptable(original)
                        .filter(waiting -> waiting.isFor(retry.skus()))
                        .map(HeldChanges.Waiting::change)
                : Stream.empty();
    }

    /** Whether an edit of the original may be of another row with the SKU of one that is read again. */
    boolean mayRepeat(JournalEntry edit) {
        return Arrays.binarySearch(skuHashes, edit.sku().hashCode()) >= 0;
    }
}
