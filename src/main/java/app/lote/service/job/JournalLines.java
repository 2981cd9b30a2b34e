package app.lote.service.job;

import app.lote.model.catalog.Product;
import app.lote.model.change.JournalEntry;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.CostMove;
import app.lote.model.supplier.ReportedChange;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.change.JournalRecord;
import app.lote.store.db.Database;
import app.lote.store.job.ProblemStore;
import app.lote.store.supplier.SupplierStore;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Reads the journal as the lines of one job's report. */
final class JournalLines {
    private final Journal journal;
    private final CatalogStore catalogs;
    private final JournalLine.Currencies currencies;

    /** The keys of the places of the outdated rows, in order. */
    private final long[] outdated;

    JournalLines(Database database, JobStatus job) {
        this.journal = new Journal(database);
        this.catalogs = new CatalogStore(database);
        String costCurrency = Optional.ofNullable(job.supplier())
                .flatMap(own -> new SupplierStore(database)
                        .all().stream().filter(any -> any.id() == own.id()).findFirst())
                .map(supplier -> supplier.rules().formula().currency())
                .orElse(null);
        this.currencies = new JournalLine.Currencies(
                costCurrency,
                job.supplier() == null
                        ? null
                        : catalogs.currencyOf(job.catalog()).code());
        this.outdated = job.counts().outdated() == 0
                ? new long[0]
                : new ProblemStore(database)
                        .stream(job.id())
                                .filter(Problem::isOutdated)
                                .mapToLong(problem -> problem.place().key())
                                .sorted()
                                .toArray();
    }

    /** Hands over the id and the lines of each record of that job, oldest first. */
    void forEachRecord(long job, BiConsumer<Long, List<JournalLine>> consumer) {
        journal.spanOf(job)
                .ifPresent(span -> journal.forEach(
                        span.first(),
                        span.last(),
                        id -> id == job,
                        record -> consumer.accept(record.id(), linesOf(record))));
    }

    List<JournalLine> ofRecord(long id) {
        return linesOf(journal.record(id).orElseThrow());
    }

    ReportedChange reported(JournalLine line) {
        return line.reported(this::present, currencies);
    }

    Optional<CostMove> costMove(JournalLine line) {
        return line.costMove(currencies);
    }

    private List<JournalLine> linesOf(JournalRecord record) {
        return JournalLine.of(record.edits(), place -> Arrays.binarySearch(outdated, place.key()) >= 0);
    }

    /** What a dry run would have added is not stored. */
    private Product present(JournalEntry entry) {
        return catalogs.products(new long[] {entry.entity()}).stream()
                .findFirst()
                .orElseGet(() -> Product.builder(entry.sku()).build());
    }
}
