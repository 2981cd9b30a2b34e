package app.lote.service.job;

import app.lote.job.supplier.UnlistedOffers;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.WaitingChange;
import app.lote.model.job.Job;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.ReportedChange;
import app.lote.sheet.export.RejectedRows;
import app.lote.sheet.export.RowFields;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobStore;
import app.lote.store.job.ProblemStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a job did, row by row. Each call refuses a job whose rows have been pruned. */
public final class Reports {
    private static final int READ_AT_ONCE = 2_000;

    private final Database database;
    private final JobStore jobs;
    private final ProblemStore problems;
    private final HeldChanges held;

    public Reports(Database database) {
        this.database = database;
        this.jobs = new JobStore(database);
        this.problems = new ProblemStore(database);
        this.held = new HeldChanges(database);
    }

    /** Reads all of the job's rows once. */
    public Report of(long id) {
        JobStatus job = detailed(id);
        return new Report(
                database,
                job,
                () -> new UnlistedOffers(database, job.job())
                        .products().stream()
                                .mapToLong(
                                        number -> Entity.of(job.job().catalog().id(), number))
                                .toArray());
    }

    /** What the job created, updated or deleted, and the products that it left as they were at a new cost, in row order. */
    public void forEachChange(long id, Consumer<ReportedChange> consumer) {
        JournalLines journal = new JournalLines(database, detailed(id));
        journal.forEachRecord(
                id,
                (record, lines) -> lines.stream()
                        .filter(line -> line.kind() != RowChange.Kind.UNCHANGED
                                || (line.product() != null
                                        && journal.costMove(line).isPresent()))
                        .map(journal::reported)
                        .forEach(consumer));
    }

    /** In row order. */
    public Stream<Problem> problems(long id) {
        return problems.stream(detailed(id).id());
    }

    /** In row order. There are {@link JobStatus#heldWaiting} of them. */
    public List<WaitingChange> heldWaiting(long id, int offset, int limit) {
        JobStatus job = detailed(id);
        return withProducts(job, held.page(job.current().id(), Long.MIN_VALUE, offset, limit));
    }

    /** All of them, in the order of {@link WaitingChange#WORST_FIRST}. */
    public List<WaitingChange> heldWorstFirst(long id) {
        JobStatus job = detailed(id);
        List<WaitingChange> all = new ArrayList<>();
        List<HeldChanges.Waiting> page = held.page(job.current().id(), Long.MIN_VALUE, 0, READ_AT_ONCE);
        while (!page.isEmpty()) {
            all.addAll(withProducts(job, page));
            page = held.page(
                    job.current().id(), page.get(page.size() - 1).change().id(), 0, READ_AT_ONCE);
        }
        all.sort(WaitingChange.WORST_FIRST);
        return all;
    }

    /** The rejected rows that edits have since put right. */
    public Set<RowPlace> mendedRows(long id) {
        return jobs.mendedRows(id);
    }

    /** A row's cells as {@link Edits#mend} takes them, and its code. It reads the import's file as far as that row. */
    public Map<String, String> cellsOf(long id, RowPlace row, DecimalMark decimal) {
        JobStatus job = detailed(id);
        return Optional.ofNullable(job.layout())
                .flatMap(layout -> new RowFields(
                                new FileCopies(database.folder())
                                        .path(job.file().copy()),
                                layout,
                                decimal)
                        .at(row))
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "core.import.nothing-rejected", Long.toString(id)));
    }

    /** The rows of which the job's undo left something alone, because a later job has given it. */
    public List<Problem> keptByUndo(long id, int offset, int limit) {
        Job undo = jobs.status(id).undoJob();
        return undo == null ? List.of() : problems.pageBackwards(undo.id(), offset, limit);
    }

    /** The warnings about the job as a whole. */
    public List<Message> notices(long id) {
        return problems.notices(detailed(id).id()).stream()
                .map(Problem::message)
                .toList();
    }

    /** Saves the rejected rows under their own headers, to be mended and imported. Returns how many there are. */
    public int saveRejected(long id, Path file, Texts texts) {
        JobStatus job = detailed(id);
        Layout layout = job.layout();
        if (layout == null) {
            throw Failure.of(Reason.INVALID, "core.import.nothing-rejected", Long.toString(id));
        }
        OutputGuard.require(file, database.folder(), job);
        Set<RowPlace> mended = mendedRows(id);
        Supplier<Stream<Problem>> rejected = () -> problems.stream(id)
                .filter(problem -> problem.kind() == Problem.Kind.REJECTED && !mended.contains(problem.place()));
        Path copy = new FileCopies(database.folder()).path(job.file().copy());
        Disk.save(
                file,
                out -> RejectedRows.write(
                        copy, layout, job.supplier() != null, rejected.get().iterator(), texts, out));
        return (int) rejected.get().count();
    }

    private List<WaitingChange> withProducts(JobStatus job, List<HeldChanges.Waiting> changes) {
        int catalog = job.job().catalog().id();
        Map<Long, ProductState> products = new CatalogStore(database)
                .states(changes.stream()
                        .mapToLong(waiting -> waiting.change().productIn(catalog))
                        .filter(entity -> !Entity.isOffer(entity))
                        .toArray());
        return changes.stream()
                .map(waiting -> WaitingChange.of(
                        waiting.change(),
                        waiting.why(),
                        products.getOrDefault(waiting.change().productIn(catalog), ProductState.absent(""))))
                .toList();
    }

    private JobStatus detailed(long id) {
        JobStatus job = jobs.status(id);
        Failure.refuseIf(job.whyNoDetails());
        return job;
    }
}
