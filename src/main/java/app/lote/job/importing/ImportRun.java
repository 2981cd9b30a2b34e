package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.HeldAcceptor;
import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.job.supplier.CostColumn;
import app.lote.job.supplier.SupplierList;
import app.lote.job.supplier.SupplierRecognition;
import app.lote.model.catalog.Field;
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
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.Survey;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.SupplierRef;
import app.lote.remote.price.LookupPolicy;
import app.lote.remote.price.PriceLookups;
import app.lote.sheet.Sheets;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.job.RememberedAnswers;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of an import, through whichever of its phases are left: settle how the file is read, accept held changes, and
 * price and save rows, after which a supplier's list may withdraw offers. In the phase of rows the checkpoint's position
 * is the place of the last row that is done.
 */
final class ImportRun {
    private final Database database;
    private final Clock clock;
    private final JobContext context;
    private final Job job;
    private final FileCopies copies;
    private final RememberedAnswers lessons;
    private final StageTimes spentEarlier;
    private final ListDownload download;
    private ImportSpec spec;
    private long preparingNanos;
    private long lookingUpNanos;
    private long savingNanos;

    ImportRun(Database database, Clock clock, JobContext context) {
        this.database = database;
        this.clock = clock;
        this.context = context;
        this.job = context.job();
        this.spec = (ImportSpec) job.spec();
        this.copies = new FileCopies(database.folder());
        this.download = new ListDownload(database, context);
        this.lessons = new RememberedAnswers(database);
        this.spentEarlier = context.checkpoint().spent();
    }

    /**
     * Returns at the end of the file, with the spec as it then is.
     *
     * @param source null to save the sheet's prices
     * @param secret asked for only if there are rows to look up
     */
    ImportSpec toEnd(@Nullable PriceSource source, Supplier<@Nullable String> secret) {
        if (spec.source().link() != null && context.checkpoint().phase() == Checkpoint.Phase.PREPARE) {
            spec = download.fetch(spec);
        }
        if (!spec.source().unchanged()) {
            saveFile(source, secret);
        }
        if (spec.source().link() != null) {
            download.finish(spec, clock.instant());
        }
        return spec;
    }

    private void saveFile(@Nullable PriceSource source, Supplier<@Nullable String> secret) {
        ImportSpec.Retry retry = spec.retry();
        RetryRows retryRows = retry == null ? null : new RetryRows(database, requireNonNull(job.parent()), retry);
        if (retryRows == null || retryRows.hasRows()) {
            requireSoundCopy();
        }
        if (context.checkpoint().phase() == Checkpoint.Phase.PREPARE) {
            prepare(retryRows);
        }
        Layout layout = requireNonNull(spec.layout());
        Journal journal = new Journal(database);
        Recency recency = new Recency(journal, context);
        RowTarget target = spec.supplier() == null
                ? new ProductTarget(
                        new RowRule(spec.options().saving().maxChange(), layout.headerOf(Field.PRICE)), recency)
                : new SupplierList(database, context, spec, recency);
        context.meter()
                .begin(source == null ? Progress.Activity.SAVING : Progress.Activity.LOOKING_UP, context.checkpoint());
        if (retryRows != null && context.checkpoint().phase() == Checkpoint.Phase.ACCEPT_HELD) {
            HeldAcceptor.acceptAll(
                    context,
                    retryRows.heldAfter(context.checkpoint().position()),
                    target::laterThan,
                    batch -> target.begin(batch, List.of()),
                    spec.options().pricing().use() != PriceUse.SHEET);
        }
        if (context.checkpoint().phase() == Checkpoint.Phase.ROWS && (retryRows == null || retryRows.hasRows())) {
            saveRows(
                    new RowSaver(journal, context, layout, target, recency, retryRows),
                    layout,
                    retryRows,
                    source,
                    secret);
        }
        target.finish();
        Checkpoint last = context.checkpoint();
        if (!Objects.equals(last.total(), last.counts().cursor())) { // a row was mended or a change overtaken meanwhile
            context.commit(batch -> last.withTotal(last.counts().cursor()));
        }
        if (retry == null && !spec.isDryRun()) {
            teach(layout);
        }
    }

    private void requireSoundCopy() {
        String found = copies.fingerprintOf(spec.file().copy());
        if (found == null || !found.equals(spec.file().fingerprint())) {
            throw Failure.of(Reason.BAD_FILE, "core.import.copy-changed");
        }
    }

    private void prepare(@Nullable RetryRows retryRows) {
        int total = retryRows != null ? retryRows.count() : survey();
        Checkpoint.Phase next = retryRows != null ? Checkpoint.Phase.ACCEPT_HELD : Checkpoint.Phase.ROWS;
        context.prepared(
                spec, context.checkpoint().withTotal(total).at(next, 0), Message.of("core.step.prepared", total));
    }

    /** An import that applies a dry run comes with that one's layout and total, and reads just as it did. */
    private int survey() {
        Integer counted = spec.triedRows();
        if (counted != null) {
            return counted;
        }
        long began = System.nanoTime();
        ImportOptions options = spec.options();
        String catalog = job.catalog().name();
        if (spec.source().refusesSuppliers()) {
            new SupplierRecognition(database)
                    .requireNone(file(), options.reading(), spec.file().name());
        }
        LongConsumer onRead = count -> {
            context.signal().check();
            context.meter().counted(count);
        };
        PriceUse prices = options.pricing().use();
        ReadOptions reading = spec.supplier() == null
                ? options.reading()
                : CostColumn.chosenIn(file(), options.reading(), prices, answers(), headers -> {
                    throw Failure.of(
                            Reason.NEEDS_DECISION, "supplier.which-cost", String.join(", ", headers), headers.get(0));
                });
        Survey survey = Sheets.survey(file(), reading, prices, answers(), onRead);
        if (spec.supplier() != null) {
            SupplierList.requireColumns(database, spec, survey.layout());
        }
        spec = spec.with(survey.layout());
        if (spec.supplier() == null
                && spec.limitMemory() == ImportSpec.LimitMemory.RECALLS
                && options.saving().maxChange() == null) {
            BigDecimal limit =
                    lessons.limitFor(catalog, survey.layout().headers()).orElse(null);
            spec = spec.with(options.with(options.saving().withLimit(limit)));
        }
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
        try (RemainingRows rows = new RemainingRows(
                Sheets.open(file(), layout, pricing.use()), wanted, from, count -> context.stillAlive())) {
            rows.skipSaved();
            if (source == null) {
                saveAsInSheet(saver, rows);
                return;
            }
            LookupPolicy policy =
                    new LookupPolicy(spec.policy().retries(), job.times().deadline(), from.canary());
            try (PriceLookups lookups = new PriceLookups(source, secret.get(), policy, clock)) {
                context.signal().onTrip(lookups::close);
                context.meter().watch(lookups::waiting, lookups::activity);
                RowPricer pricer = new RowPricer(pricing.keepSheetPrice(), layout.headerOf(Field.SKU));
                saveLookedUp(saver, new LookupWindow(rows, lookups, source, pricer, batchSize()), rows);
            }
        }
    }

    private void saveAsInSheet(RowSaver saver, RemainingRows rows) {
        try (ReadAhead ahead = new ReadAhead(rows, batchSize())) {
            for (List<PricedRow> batch = ahead.nextBatch(); !batch.isEmpty(); batch = ahead.nextBatch()) {
                save(saver, batch, rows);
            }
        }
    }

    private void saveLookedUp(RowSaver saver, LookupWindow window, RemainingRows rows) {
        boolean fresh = !job.runs().resumed()
                && spec.retry() == null
                && context.checkpoint().counts().cursor() == 0;
        while (true) {
            long began = System.nanoTime() - rows.readingNanos() - rows.validatingNanos();
            if (fresh) {
                window.requireKnownSku();
                fresh = false;
            }
            List<PricedRow> batch = window.nextBatch();
            lookingUpNanos += Math.max(0, System.nanoTime() - rows.readingNanos() - rows.validatingNanos() - began);
            if (batch.isEmpty()) {
                return;
            }
            save(saver, batch, rows);
        }
    }

    private void save(RowSaver saver, List<PricedRow> batch, RemainingRows rows) {
        long began = System.nanoTime();
        saver.save(
                batch,
                () -> new StageTimes(
                        spentEarlier.reading().plusNanos(preparingNanos + rows.readingNanos()),
                        spentEarlier.validating().plusNanos(rows.validatingNanos()),
                        spentEarlier.lookingUp().plusNanos(lookingUpNanos),
                        spentEarlier.saving().plusNanos(savingNanos + System.nanoTime() - began)));
        savingNanos += System.nanoTime() - began;
    }

    private void teach(Layout layout) {
        ImportOptions options = spec.options();
        BigDecimal limit = options.saving().maxChange();
        boolean setsLimit = switch (spec.limitMemory()) {
            case TEACHES -> true;
            case TEACHES_IF_SET -> limit != null;
            case RECALLS -> false;
        };
        Optional<SheetAnswers> answers =
                SheetAnswers.toRemember(options.reading(), options.pricing().use(), layout, answers());
        lessons.learn(
                job,
                new RememberedAnswers.Lesson(
                        layout.headers(),
                        answers.orElse(null),
                        setsLimit,
                        limit,
                        spec.supplier() == null ? null : options.reading()));
    }

    private SheetAnswers.Memory answers() {
        SupplierRef supplier = spec.supplier();
        return lessons.answersIn(supplier == null ? job.catalog().name() : supplier.offersCatalog());
    }

    private Path file() {
        return copies.path(spec.file().copy());
    }

    private int batchSize() {
        return spec.options().saving().batchSize();
    }
}
