package app.lote.service;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Histogram;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.store.catalog.ReportStore;
import app.lote.store.job.ProblemStore;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One import's rows, sorted for reading. It holds only their numbers, and reads each page when asked for it. */
public final class Report {
    private final JobStatus job;
    private final ReportStore journal;
    private final ProblemStore problems;
    private final Histogram histogram = new Histogram();
    private final Map<RowChange.Kind, int[]> rows = new EnumMap<>(RowChange.Kind.class);
    private final long[] unlisted;

    Report(JobStatus job, ReportStore journal, ProblemStore problems) {
        this.job = job;
        this.journal = journal;
        this.problems = problems;
        IntStream.Builder created = IntStream.builder();
        LongStream.Builder updated = LongStream.builder();
        ReportStore.Rest rest = journal.forEachChange(job.id(), change -> {
            if (change.kind() == RowChange.Kind.CREATED) {
                created.add(change.row());
            } else {
                change.priceMove().ifPresent(histogram::add);
                updated.add(biggestMoveFirst(change));
            }
        });
        rows.put(RowChange.Kind.CREATED, created.build().toArray());
        rows.put(
                RowChange.Kind.UPDATED,
                updated.build().sorted().mapToInt(key -> (int) key).toArray());
        rows.put(RowChange.Kind.UNCHANGED, rest.unchangedRows());
        unlisted = coversWholeSheet() ? journal.unlisted(job, rest) : new long[0];
    }

    public JobStatus job() {
        return job;
    }

    public Histogram histogram() {
        return histogram;
    }

    /** Updated rows come with the biggest price move first, the others in row order. */
    public List<RowChange> changes(RowChange.Kind kind, int offset, int limit) {
        int[] page = Arrays.stream(requireNonNull(rows.get(kind)))
                .skip(offset)
                .limit(limit)
                .toArray();
        return journal.changes(job.id(), page);
    }

    public List<Problem> problems(Problem.Kind kind, int offset, int limit) {
        return problems.page(job.id(), kind, offset, limit);
    }

    /** Only then can one say what the sheet does not list. */
    public boolean coversWholeSheet() {
        return job.state() == JobState.SUCCEEDED && job.file().retryOf() == null;
    }

    public int unlistedCount() {
        return unlisted.length;
    }

    /** The catalog's earlier products that the sheet does not list. Lote never deletes them. */
    public List<Product> unlisted(int offset, int limit) {
        return journal.products(
                Arrays.stream(unlisted).skip(offset).limit(limit).toArray());
    }

    /** A number that sorts by the size of the move, downwards, and has the row in its low half. */
    private static long biggestMoveFirst(RowChange change) {
        float size =
                change.priceMove().map(move -> (float) Math.abs(move.percent())).orElse(0f);
        return ((long) -Float.floatToIntBits(size) << Integer.SIZE) + change.row();
    }
}
