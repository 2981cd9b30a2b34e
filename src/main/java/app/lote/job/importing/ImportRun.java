package app.lote.job.importing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import app.lote.job.HeldAcceptor;
import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.job.origin.ListDownload;
import app.lote.job.supplier.CatalogIndex;
import app.lote.job.supplier.ListImport;
import app.lote.job.supplier.ListSurvey;
import app.lote.job.supplier.SupplierRecognition;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.RowRule;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.model.job.Progress;
import app.lote.model.job.StageTimes;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowSample;
import app.lote.model.sheet.Survey;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.remote.price.LookupPolicy;
import app.lote.remote.price.PriceLookups;
import app.lote.sheet.Sheets;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of an import, through whichever of its phases are left: settle how the file is read, accept held changes, and
 * price and save rows, after which a supplier's list may withdraw offers. In the phase of rows the checkpoint's position
 * is the place of the last row that is done.
 */
final class ImportRun {
    /** Larger batches gain nothing, and would keep more rows in memory. */
    private static final int ROWS_A_LARGE_BATCH = 1_000;

    private final Database database;
    private final Clock clock;
    private final JobContext context;
    private final Job job;
    private final FileCopies copies;
    private final ImportMemory memory;
    private final StageTimes spentEarlier;
    private final ListDownload download;
    private ImportSpec spec;
    /** Of a supplier's list that this run has surveyed, as is the index. */
    private RowSample sample = RowSample.NONE;

    private @Nullable CompletableFuture<CatalogIndex> earlyIndex;
    private long preparingNanos;
    private long lookingUpNanos;

    ImportRun(Database database, Clock clock, ListDownload download, JobContext context) {
        this.database = database;
        this.clock = clock;
        this.context = context;
        this.job = context.job();
        this.spec = (ImportSpec) job.spec();
        this.copies = new FileCopies(database.folder());
        this.download = download;
        this.memory = new ImportMemory(database, job);
        this.spentEarlier = context.checkpoint().spent();
    }

    /**
     * Returns at the end of the file, with the spec as it then is.
     *
     * @param source null to save the sheet's prices
     * @param secret asked for only if there are rows to look up
     */
    ImportSpec toEnd(@Nullable PriceSource source, Supplier<@Nullable String> secret) {
        if (spec.source().fetch() != null && spec.layout() == null) {
            spec = download.fetch(context, spec);
        }
        if (!spec.source().isUnchanged()) {
            saveFile(source, secret);
        }
        return spec;
    }

    private void saveFile(@Nullable PriceSource source, Supplier<@Nullable String> secret) {
        ImportSpec.Retry retry = spec.retry();
        RetryRows retryRows = retry == null ? null : new RetryRows(database, requireNonNull(job.parent()), retry);
        boolean readsFile = retryRows == null || retryRows.hasRows();
        if (readsFile) {
            requireSoundCopy();
        }
        if (isIn(Checkpoint.Phase.PREPARE)) {
            prepare(retryRows);
        }
        Layout layout = requireNonNull(spec.layout());
        Journal journal = new Journal(database);
        Recency recency = new Recency(journal, context);
        ListImport list = spec.supplier() == null ? null : new ListImport(database, context, spec, recency, earlyIndex);
        if (list != null && isIn(Checkpoint.Phase.PREPARE)) {
            list.admit(file(), sample);
        }
        context.meter()
                .begin(source == null ? Progress.Activity.SAVING : Progress.Activity.LOOKING_UP, context.checkpoint());
        if (retryRows != null && isIn(Checkpoint.Phase.ACCEPT_HELD)) {
            new HeldAcceptor(context, recency, spec.options().pricing().use() != PriceUse.SHEET)
                    .acceptAll(retryRows.held());
        }
        if (readsFile && isIn(Checkpoint.Phase.ROWS)) {
            RowTarget target = requireNonNullElseGet(list, () -> productTarget(layout, recency));
            saveRows(
                    new RowSaver(journal, context, layout, target, recency, retryRows),
                    layout,
                    retryRows,
                    source,
                    secret);
        }
        if (list != null && !isIn(Checkpoint.Phase.HELD)) {
            list.settleUnlisted();
        }
        context.commit(batch -> conclude(batch, list));
    }

    private RowTarget productTarget(Layout layout, Recency recency) {
        return new ProductTarget(
                new RowRule(spec.options().saving().maxChange(), layout.headerOf(Field.PRICE)), recency);
    }

    /** The total may differ from the one that was counted, if a row was mended or a change overtaken meanwhile. */
    private Checkpoint conclude(OpenBatch batch, @Nullable ListImport list) {
        if (spec.retry() == null && !spec.isDryRun()) {
            memory.remember(batch, spec);
            if (list != null) {
                list.remember(batch);
            }
        }
        download.conclude(batch, spec);
        return context.checkpoint().withTotal(context.checkpoint().counts().cursor());
    }

    private boolean isIn(Checkpoint.Phase phase) {
        return context.checkpoint().phase() == phase;
    }

    private void requireSoundCopy() {
        String found = copies.fingerprintOf(spec.file().copy());
        if (found == null || !found.equals(spec.file().fingerprint())) {
            throw Failure.of(Reason.BAD_FILE, "core.import.copy-changed");
        }
    }

    private void prepare(@Nullable RetryRows retryRows) {
        int total = retryRows != null ? retryRows.count() : survey();
        // A supplier's list stays in this phase until it has been judged as a whole.
        Checkpoint.Phase next = retryRows != null
                ? Checkpoint.Phase.ACCEPT_HELD
                : spec.supplier() == null ? Checkpoint.Phase.ROWS : Checkpoint.Phase.PREPARE;
        context.prepared(
                spec, context.checkpoint().withTotal(total).at(next, 0), Message.of("core.step.prepared", total));
    }

    /** An import that applies a dry run, or accepts a held list, comes with its layout and total, and reads just as that did. */
    private int survey() {
        Integer counted = spec.triedRows();
        if (counted != null) {
            return counted;
        }
        long began = System.nanoTime();
        ImportOptions options = spec.options();
        if (spec.source().refusesSuppliers()) {
            new SupplierRecognition(database)
                    .requireNone(
                            file(),
                            options.inCatalog(job.catalog().name()),
                            spec.file().name());
        }
        SupplierRef supplier = spec.supplier();
        LongConsumer rowsSeen = count -> {
            context.signal().check();
            context.meter().counted(count);
        };
        Survey survey;
        if (supplier == null) {
            survey = Sheets.survey(file(), options.reading(), options.pricing().use(), memory.answers(), rowsSeen);
        } else {
            var saved = new SupplierStore(database).get(supplier);
            earlyIndex = CatalogIndex.readMeanwhile(database, saved, file());
            ListSurvey list = new ListSurvey(database, saved, file(), spec);
            survey = list.require(clock.instant(), rowsSeen);
            sample = survey.sample();
            spec = spec.with(spec.source().with(list.plan()));
        }
        spec = memory.withLimit(spec, survey.layout()).with(memory.withMends(survey, spec, file(), rowsSeen));
        preparingNanos = System.nanoTime() - began;
        return survey.total();
    }

    private void saveRows(
            RowSaver saver,
            Layout layout,
            @Nullable RetryRows retryRows,
            @Nullable PriceSource source,
            Supplier<@Nullable String> secret) {
        Checkpoint from = context.checkpoint();
        Pricing pricing = spec.options().pricing();
        long[] wanted = retryRows == null ? null : retryRows.rowsAfter(from.position());
        Problem cut = new UnendedText(database, context).rowToReject(spec);
        try (RemainingRows rows = new RemainingRows(
                Sheets.open(file(), layout, pricing.use()), wanted, from, cut, count -> context.stillAlive())) {
            rows.skipSaved();
            if (source == null) {
                saveAsInSheet(saver, rows);
                return;
            }
            LookupPolicy policy =
                    new LookupPolicy(spec.policy().retries(), job.times().deadline(), from.canary());
            PriceSource revealed = new AddressKeyStore(database.folder()).reveal(source);
            try (PriceLookups lookups = new PriceLookups(revealed, secret.get(), policy, clock)) {
                context.signal().onTrip(lookups::close);
                context.meter().watch(lookups::waiting, lookups::activity);
                RowPricer pricer = new RowPricer(pricing.keepSheetPrice(), layout.headerOf(Field.SKU));
                // Bulk replies bring rows faster than small batches can be committed.
                int size = isLarge() && source.request().perRequest() > 1 ? ROWS_A_LARGE_BATCH : batchSize();
                saveLookedUp(saver, new LookupWindow(rows, lookups, source, pricer, size), rows);
            }
        }
    }

    private void saveAsInSheet(RowSaver saver, RemainingRows rows) {
        try (ReadAhead ahead = new ReadAhead(rows, isLarge() ? ROWS_A_LARGE_BATCH : batchSize())) {
            saver.saveAll(ahead::nextBatch, isLarge(), () -> spent(saver, rows));
        }
    }

    private void saveLookedUp(RowSaver saver, LookupWindow window, RemainingRows rows) {
        if (!job.runs().resumed()
                && spec.retry() == null
                && context.checkpoint().counts().cursor() == 0) {
            lookingUp(rows, () -> {
                window.requireKnownSku();
                return List.of();
            });
        }
        saver.saveAll(() -> lookingUp(rows, window::nextBatch), false, () -> spent(saver, rows));
    }

    /** Counts the time that the work takes, less that of reading rows, as spent on lookups. */
    private List<PricedRow> lookingUp(RemainingRows rows, Supplier<List<PricedRow>> work) {
        long began = System.nanoTime() - rows.readingNanos() - rows.validatingNanos();
        List<PricedRow> batch = work.get();
        lookingUpNanos += Math.max(0, System.nanoTime() - rows.readingNanos() - rows.validatingNanos() - began);
        return batch;
    }

    private StageTimes spent(RowSaver saver, RemainingRows rows) {
        return new StageTimes(
                spentEarlier.reading().plusNanos(preparingNanos + rows.readingNanos()),
                spentEarlier.validating().plusNanos(rows.validatingNanos()),
                spentEarlier.lookingUp().plusNanos(lookingUpNanos),
                spentEarlier.saving().plusNanos(saver.savingNanos()));
    }

    private Path file() {
        return copies.path(spec.file().copy());
    }

    private boolean isLarge() {
        return spec.options()
                .saving()
                .allowsLargeCommits(requireNonNull(context.checkpoint().total()));
    }

    private int batchSize() {
        return spec.options().saving().batchSize();
    }
}
