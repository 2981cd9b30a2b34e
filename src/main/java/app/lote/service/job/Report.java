package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Histogram;
import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.ReportedChange;
import app.lote.sheet.Sheets;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.ProblemStore;
import app.lote.store.supplier.CostStore;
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
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * One job's rows, sorted for reading. It holds only their places in the journal, and reads each page when asked for it.
 * The lines of each outcome are as many as the job has counted.
 */
public final class Report {
    private final JobStatus job;
    private final JournalLines journal;
    private final ProblemStore problems;
    private final CatalogStore catalogs;
    private final Histogram allMoves = new Histogram();
    private final Histogram rowMoves = new Histogram();

    /** The id of each journal record that was read, by how many lines come before it. */
    private final NavigableMap<Integer, Long> records = new TreeMap<>();

    /** Lines by their count from the job's first. */
    private final Map<Listing, int[]> listings = new EnumMap<>(Listing.class);

    private final Map<Integer, RoaringBitmap> linesOfBars = new HashMap<>();
    private final RoaringBitmap listed = new RoaringBitmap();

    /** The codes of the rows that have no product while their tie is held. */
    private final Map<RowPlace, String> doubted = new HashMap<>();

    private final long[] unlisted;
    private int lineCount;
    private int costsRaised;

    /** Those with moves have the biggest first, and the others are in row order. */
    public enum Listing {
        CREATED,
        UPDATED,
        UNCHANGED,
        DELETED,
        /** Those of the updated rows that change a price. */
        PRICES,
        /** Likewise. */
        STOCK,
        /** The rows that raise or lower a cost, whatever their outcome. As on its supplier's page, a list has those of its retries and mended rows too. */
        COSTS,
        /** The offers that a list has left out. */
        WITHDRAWN,
        /** The changed products that are neither a row's nor a withdrawn offer's. */
        SIDE_EFFECTS,
        /** Every product whose price moved, by a row or otherwise. */
        PRICE_MOVES
    }

    Report(Database database, JobStatus job, Supplier<long[]> unlistedBySupplier) {
        this.job = job;
        this.journal = new JournalLines(database, job);
        this.problems = new ProblemStore(database);
        this.catalogs = new CatalogStore(database);
        Map<Listing, LongStream.Builder> keys = new EnumMap<>(Listing.class);
        Stream.of(Listing.values()).forEach(listing -> keys.put(listing, LongStream.builder()));
        ObjDoubleConsumer<Listing> add =
                (listing, percent) -> requireNonNull(keys.get(listing)).add(keyOf(percent));
        readLines(job.id(), line -> sort(line, add));
        SupplierRef supplier = job.supplier();
        if (supplier != null) {
            new CostStore(database)
                    .lateRowJobsOf(supplier.id(), job.id())
                    .forEach(later -> readLines(later, line -> sortCost(line, add)));
        }
        keys.forEach((listing, all) -> listings.put(
                listing, all.build().sorted().mapToInt(key -> (int) key).toArray()));
        unlisted =
                !coversWholeSheet() ? new long[0] : job.supplier() == null ? findUnlisted() : unlistedBySupplier.get();
    }

    public JobStatus job() {
        return job;
    }

    /** Of {@link Listing#PRICE_MOVES}. */
    public Histogram histogram() {
        return allMoves;
    }

    /** Of the updated rows alone. */
    public Histogram histogramOfRows() {
        return rowMoves;
    }

    public int count(Listing listing) {
        return requireNonNull(listings.get(listing)).length;
    }

    /** The rest of {@link Listing#COSTS} are lowered. */
    public int costsRaised() {
        return costsRaised;
    }

    /** An unchanged product is not journalled in full, so it shows as it is now. */
    public List<ReportedChange> page(Listing listing, int offset, int limit) {
        return page(Arrays.stream(requireNonNull(listings.get(listing))), offset, limit);
    }

    /** The rows that one bar of {@link #histogramOfRows} counts, by its index. */
    public List<ReportedChange> pageOfBar(int bar, int offset, int limit) {
        RoaringBitmap lines = linesOfBars.getOrDefault(bar, new RoaringBitmap());
        return page(
                Arrays.stream(requireNonNull(listings.get(Listing.UPDATED))).filter(lines::contains), offset, limit);
    }

    private List<ReportedChange> page(IntStream lines, int offset, int limit) {
        Map<Long, List<JournalLine>> loaded = new HashMap<>();
        return lines.skip(offset)
                .limit(limit)
                .mapToObj(index -> {
                    Map.Entry<Integer, Long> record = requireNonNull(records.floorEntry(index));
                    loaded.keySet().retainAll(Set.of(record.getValue()));
                    return loaded.computeIfAbsent(record.getValue(), journal::ofRecord)
                            .get(index - record.getKey());
                })
                .map(journal::reported)
                .toList();
    }

    /** The skipped rows are without the {@link #unmatched} ones. One that waits for its tie has that as its reason. */
    public List<Problem> problems(Problem.Kind kind, int offset, int limit) {
        if (kind != Problem.Kind.SKIPPED || job.supplier() == null) {
            return problems.page(job.id(), kind, offset, limit);
        }
        return problems(
                problem -> problem.kind() == kind ? !problem.isUnmatched() : isDoubtedRow(problem), offset, limit);
    }

    /** The rows of a supplier's list that matched no product when it came. */
    public List<Problem> unmatched(int offset, int limit) {
        return problems(Problem::isUnmatched, offset, limit);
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

    private List<Problem> problems(Predicate<Problem> wanted, int offset, int limit) {
        return problems.stream(job.id())
                .filter(wanted)
                .skip(offset)
                .limit(limit)
                .toList();
    }

    private boolean isDoubtedRow(Problem problem) {
        return problem.kind() == Problem.Kind.HELD
                && problem.value() != null
                && problem.value().equals(doubted.get(problem.place()));
    }

    private void readLines(long ofJob, Consumer<JournalLine> consumer) {
        journal.forEachRecord(ofJob, (record, lines) -> {
            records.put(lineCount, record);
            for (JournalLine line : lines) {
                consumer.accept(line);
                lineCount++;
            }
        });
    }

    /** The present line's count is in the low half, and the key sorts by the size of the move, downwards. */
    private long keyOf(double percent) {
        return ((long) -Float.floatToIntBits((float) Math.abs(percent)) << Integer.SIZE) + lineCount;
    }

    /** Hands over each listing that the line is in, with the move by which it is sorted there. */
    private void sort(JournalLine line, ObjDoubleConsumer<Listing> add) {
        Optional<PriceMove> move = line.priceMove();
        double percent = move.map(PriceMove::percent).orElse(0.0);
        move.ifPresent(moved -> {
            allMoves.add(moved);
            add.accept(Listing.PRICE_MOVES, percent);
        });
        sortCost(line, add);
        if (line.product() != null) {
            listed.add(Entity.number(line.product().entity()));
        }
        switch (line.role()) {
            case ROW -> {
                move.ifPresent(moved -> linesOfBars
                        .computeIfAbsent(rowMoves.add(moved), bar -> new RoaringBitmap())
                        .add(lineCount));
                listingsOfRow(line).forEach(listing -> add.accept(listing, percent));
            }
            case WITHDRAWAL -> add.accept(Listing.WITHDRAWN, percent);
            case SIDE_EFFECT -> add.accept(Listing.SIDE_EFFECTS, percent);
            case OFFER_ONLY -> {
                JournalEntry offer = requireNonNull(line.offer());
                if (offer.given().contains(OfferTerm.DOUBTED.field())) {
                    doubted.put(offer.place(), offer.sku());
                }
            }
        }
    }

    private void sortCost(JournalLine line, ObjDoubleConsumer<Listing> add) {
        journal.costMove(line).ifPresent(cost -> {
            costsRaised += cost.isRise() ? 1 : 0;
            add.accept(Listing.COSTS, cost.percent());
        });
    }

    private static List<Listing> listingsOfRow(JournalLine row) {
        return switch (row.kind()) {
            case CREATED -> List.of(Listing.CREATED);
            case UNCHANGED -> List.of(Listing.UNCHANGED);
            case DELETED -> List.of(Listing.DELETED);
            case UPDATED ->
                Stream.of(Listing.UPDATED, Listing.PRICES, Listing.STOCK)
                        .filter(listing -> listing == Listing.UPDATED
                                || row.changes(listing == Listing.PRICES ? FieldKey.PRICE : FieldKey.STOCK))
                        .toList();
        };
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
