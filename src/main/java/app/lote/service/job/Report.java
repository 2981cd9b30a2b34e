package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Histogram;
import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.sheet.Sheets;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.job.ProblemStore;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** One job's rows, sorted for reading. It holds only their places in the journal, and reads each page when asked for it. */
public final class Report {
    private final JobStatus job;
    private final Journal journal;
    private final ProblemStore problems;
    private final CatalogStore catalogs;
    private final Histogram histogram = new Histogram();

    /** The id of each of the job's journal records, and how many edits come before it. */
    private final NavigableMap<Integer, Long> records = new TreeMap<>();

    /** Edits by their count from the job's first. */
    private final Map<RowChange.Kind, int[]> edits = new EnumMap<>(RowChange.Kind.class);

    private final RoaringBitmap listed = new RoaringBitmap();
    /** The updates that change each field, by the same count. */
    private final Map<FieldKey, RoaringBitmap> changing = new HashMap<>();

    private final long[] unlisted;
    private int editCount;

    Report(
            JobStatus job,
            Journal journal,
            ProblemStore problems,
            CatalogStore catalogs,
            Supplier<long[]> unlistedBySupplier) {
        this.job = job;
        this.journal = journal;
        this.problems = problems;
        this.catalogs = catalogs;
        Map<RowChange.Kind, LongStream.Builder> sorted = new EnumMap<>(RowChange.Kind.class);
        Stream.of(RowChange.Kind.values()).forEach(kind -> sorted.put(kind, LongStream.builder()));
        journal.spanOf(job.id())
                .ifPresent(span -> journal.forEach(span.first(), span.last(), id -> id == job.id(), record -> {
                    records.put(editCount, record.id());
                    record.edits().forEach(edit -> sort(edit, sorted));
                }));
        sorted.forEach((kind, keys) ->
                edits.put(kind, keys.build().sorted().mapToInt(key -> (int) key).toArray()));
        unlisted =
                !coversWholeSheet() ? new long[0] : job.supplier() == null ? findUnlisted() : unlistedBySupplier.get();
    }

    public JobStatus job() {
        return job;
    }

    public Histogram histogram() {
        return histogram;
    }

    /** It may differ from the job's counts, in which a row that was partly outdated is only skipped. */
    public int count(RowChange.Kind kind) {
        return requireNonNull(edits.get(kind)).length;
    }

    /** How many of the updated rows change that field. */
    public int count(FieldKey field) {
        return updatesOf(field).getCardinality();
    }

    /** The updated rows that change that field, in the order of all the updated rows. */
    public List<RowChange> changes(FieldKey field, int offset, int limit) {
        IntStream indexes =
                Arrays.stream(requireNonNull(edits.get(RowChange.Kind.UPDATED))).filter(updatesOf(field)::contains);
        return load(indexes, offset, limit).stream()
                .map(JournalEntry::asRowChange)
                .toList();
    }

    /**
     * Updated rows come with the biggest price move first, the others in row order. An unchanged row is not journalled in
     * full, so it shows its product as it is now.
     */
    public List<RowChange> changes(RowChange.Kind kind, int offset, int limit) {
        List<JournalEntry> page = load(Arrays.stream(requireNonNull(edits.get(kind))), offset, limit);
        if (kind != RowChange.Kind.UNCHANGED) {
            return page.stream().map(JournalEntry::asRowChange).toList();
        }
        return page.stream()
                .map(edit -> {
                    Product product = catalogs.products(new long[] {edit.entity()}).stream()
                            .findFirst()
                            .orElseGet(() -> Product.builder(edit.sku()).build());
                    return new RowChange(edit.place().part(), edit.place().row(), product, product, false, null);
                })
                .toList();
    }

    public List<Problem> problems(Problem.Kind kind, int offset, int limit) {
        return problems.page(job.id(), kind, offset, limit);
    }

    /** Whether the job read a whole sheet to its end, and not only rows that another had left. */
    public static boolean coversWholeSheet(JobStatus job) {
        Layout layout = job.layout();
        return layout != null
                && !Sheets.holdsRejectedRows(layout)
                && job.state() == JobState.SUCCEEDED
                && job.importSpec().retry() == null
                && !job.isHeldWhole()
                && !job.importSpec().source().isPartial();
    }

    /** Only then can one say what the sheet does not list. */
    public boolean coversWholeSheet() {
        return coversWholeSheet(job);
    }

    public int unlistedCount() {
        return unlisted.length;
    }

    /** The catalog's earlier products that the sheet does not list. For a supplier's list, only those that it had offered. */
    public List<Product> unlisted(int offset, int limit) {
        return catalogs.products(
                Arrays.stream(unlisted).skip(offset).limit(limit).toArray());
    }

    private RoaringBitmap updatesOf(FieldKey field) {
        return changing.getOrDefault(field, new RoaringBitmap());
    }

    private List<JournalEntry> load(IntStream indexes, int offset, int limit) {
        Map<Long, List<JournalEntry>> loaded = new HashMap<>();
        return indexes.skip(offset)
                .limit(limit)
                .mapToObj(index -> {
                    Map.Entry<Integer, Long> record = requireNonNull(records.floorEntry(index));
                    loaded.keySet().retainAll(Set.of(record.getValue()));
                    return loaded.computeIfAbsent(
                                    record.getValue(),
                                    id -> journal.record(id).orElseThrow().edits())
                            .get(index - record.getKey());
                })
                .toList();
    }

    /** Each edit gets a key that has its count in the low half, and that sorts by the size of its price move, downwards. */
    private void sort(JournalEntry edit, Map<RowChange.Kind, LongStream.Builder> sorted) {
        if (!edit.isVisible()) {
            editCount++;
            return;
        }
        RowChange.Kind kind = edit.kind();
        Optional<PriceMove> move =
                kind == RowChange.Kind.UPDATED ? edit.asRowChange().priceMove() : Optional.empty();
        move.ifPresent(histogram::add);
        if (kind == RowChange.Kind.UPDATED) {
            edit.visibleChanges()
                    .forEach(change -> changing.computeIfAbsent(change.field(), field -> new RoaringBitmap())
                            .add(editCount));
        }
        float size = move.map(moved -> (float) Math.abs(moved.percent())).orElse(0f);
        requireNonNull(sorted.get(kind)).add(((long) -Float.floatToIntBits(size) << Integer.SIZE) + editCount++);
        listed.add(Entity.number(edit.entity()));
    }

    /** A rejected row lists its product too. */
    private long[] findUnlisted() {
        Set<String> named = new HashSet<>();
        problems.stream(job.id())
                .filter(problem -> problem.kind() != Problem.Kind.WARNING)
                .forEach(problem -> named.add(problem.sku()));
        return catalogs.others(job.job().catalog().id(), job.job().productsBefore(), listed, named::contains);
    }
}
