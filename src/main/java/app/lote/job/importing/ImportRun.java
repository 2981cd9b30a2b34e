package app.lote.job.importing;

import app.lote.job.ProgressMeter;
import app.lote.job.StopSignal;
import app.lote.job.Workbench;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.PriceGuard;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.model.job.StageTimes;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.Survey;
import app.lote.model.source.PriceSource;
import app.lote.remote.price.LookupPolicy;
import app.lote.remote.price.PriceLookups;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.catalog.BatchStore;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobLease;
import app.lote.store.job.MappingStore;
import app.lote.store.job.ProblemStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of an import: prepare if that is still to do, then price and save batches from the cursor on. */
public final class ImportRun {
    private final Workbench bench;
    private final JobLease run;
    private final JobStatus job;
    private final StopSignal signal;
    private final ProgressMeter meter;

    private long preparingNanos;
    private long lookingUpNanos;
    private long savingNanos;

    public ImportRun(Workbench bench, JobLease run, StopSignal signal, ProgressMeter meter) {
        this.bench = bench;
        this.run = run;
        this.job = run.job();
        this.signal = signal;
        this.meter = meter;
    }

    /**
     * Returns at the end of the file, and throws a {@link Failure} or {@link StopSignal.Stopped} before it.
     *
     * @param source null to save the sheet's prices
     */
    public void toEnd(@Nullable PriceSource source, @Nullable String secret) {
        Path file = new FileCopies(bench.database().folder()).path(job.file().copy());
        if (!Files.isRegularFile(file)) {
            throw Failure.of(Reason.BAD_FILE, "core.import.copy-changed");
        }
        Survey survey = prepare(file);
        Layout layout = survey.layout();
        PriceGuard guard = new PriceGuard(job.options().saving().maxChange(), layout.headerOf(Field.PRICE));
        BatchStore batches = new BatchStore(bench.database(), bench.clock(), run, guard);
        BitSet wanted = rowsToRetry();
        RowReader reader = Sheets.open(file, layout, job.options().pricing().use());
        try (RemainingRows rows = new RemainingRows(reader, wanted, survey.total(), count -> stillAlive())) {
            rows.skip(job.counts().cursor());
            Progress.Activity activity = source == null ? Progress.Activity.SAVING : Progress.Activity.LOOKING_UP;
            meter.begin(activity, job.counts().cursor(), survey.total());
            if (source == null) {
                saveAsInSheet(batches, rows);
            } else {
                LookupPolicy policy = new LookupPolicy(
                        job.options().policy().retries(), job.schedule().deadline(), run.answeredSku());
                try (PriceLookups lookups = new PriceLookups(source, secret, policy, bench.clock())) {
                    signal.onTrip(lookups::close);
                    meter.watch(lookups);
                    RowPricer pricer =
                            new RowPricer(job.options().pricing().keepSheetPrice(), layout.headerOf(Field.SKU));
                    saveLookedUp(batches, new LookupWindow(rows, lookups, source, pricer, batchSize()), rows);
                }
            }
        }
    }

    private Survey prepare(Path file) {
        if (job.layout() != null && job.total() != null) {
            return new Survey(job.layout(), job.total());
        }
        long began = System.nanoTime();
        ImportOptions options = job.options();
        MappingStore mappings = new MappingStore(bench.database());
        Survey survey = Sheets.survey(
                file,
                options.reading(),
                options.pricing().use(),
                headers -> mappings.find(options.catalog(), headers),
                count -> {
                    signal.check();
                    meter.counted(count);
                });
        preparingNanos = System.nanoTime() - began;
        bench.runs().prepared(run, survey);
        return survey;
    }

    private @Nullable BitSet rowsToRetry() {
        Long original = job.file().retryOf();
        if (original == null) {
            return null;
        }
        BitSet rows = new BitSet();
        new ProblemStore(bench.database())
                .stream(original)
                        .filter(problem -> problem.kind() == Problem.Kind.REJECTED)
                        .forEach(problem -> rows.set(problem.row()));
        return rows;
    }

    private void saveAsInSheet(BatchStore batches, RemainingRows rows) {
        try (ReadAhead ahead = new ReadAhead(rows, batchSize())) {
            for (List<PricedRow> batch = ahead.nextBatch(); !batch.isEmpty(); batch = ahead.nextBatch()) {
                save(batches, batch, rows);
            }
        }
    }

    private void saveLookedUp(BatchStore batches, LookupWindow window, RemainingRows rows) {
        boolean fresh =
                !run.resumed() && job.file().retryOf() == null && job.counts().cursor() == 0;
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
            save(batches, batch, rows);
        }
    }

    private void save(BatchStore batches, List<PricedRow> batch, RemainingRows rows) {
        signal.check();
        long began = System.nanoTime();
        StageTimes earlier = job.times();
        StageTimes times = new StageTimes(
                earlier.reading().plusNanos(preparingNanos + rows.readingNanos()),
                earlier.validating().plusNanos(rows.validatingNanos()),
                earlier.lookingUp().plusNanos(lookingUpNanos),
                earlier.saving().plusNanos(savingNanos));
        if (!batches.commit(batch, times)) {
            throw new StopSignal.Stopped();
        }
        meter.advance(batch.size());
        meter.compactIfUrgent(bench.compaction());
        savingNanos += System.nanoTime() - began;
    }

    private void stillAlive() {
        signal.check();
        meter.beat();
    }

    private int batchSize() {
        return job.options().saving().batchSize();
    }
}
