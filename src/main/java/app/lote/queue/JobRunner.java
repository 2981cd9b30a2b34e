package app.lote.queue;

import app.lote.job.ProgressMeter;
import app.lote.job.StopSignal;
import app.lote.job.Workbench;
import app.lote.job.importing.ImportRun;
import app.lote.job.undo.UndoRun;
import app.lote.model.job.UndoProgress;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.remote.price.DemoPriceService;
import app.lote.service.Sources;
import app.lote.store.files.Disk;
import app.lote.store.job.JobLease;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Gives a run its prices and its thread. */
public final class JobRunner {
    private static final Logger LOG = Logger.getLogger(JobRunner.class.getName());

    private final Workbench bench;
    private final Sources sources;
    private final CallerRegistry callers;
    private final ChangeNotifier changes;

    public JobRunner(Workbench bench, Sources sources, CallerRegistry callers, ChangeNotifier changes) {
        this.bench = bench;
        this.sources = sources;
        this.callers = callers;
        this.changes = changes;
    }

    LiveRun start(JobLease run) {
        LiveRun live = new LiveRun(new ProgressMeter(run.job()), new StopSignal(), new CompletableFuture<>());
        Threads.start("import-" + run.id(), () -> {
            live.ending().complete(attempt(run, live));
            changes.signal();
        });
        return live;
    }

    Failure unexpected() {
        return Failure.of(
                Reason.INTERNAL, "core.unexpected", bench.database().folder().logs());
    }

    private RunEnding attempt(JobLease run, LiveRun live) {
        try {
            work(run, live);
            return RunEnding.COMPLETE;
        } catch (StopSignal.Stopped e) {
            return RunEnding.STOPPED;
        } catch (Failure e) {
            if (e.reason() == Reason.STORAGE) {
                LOG.log(Level.WARNING, "Import " + run.id() + " could not write", e);
            }
            return RunEnding.failed(e);
        } catch (UncheckedIOException e) {
            return RunEnding.failed(Disk.cannotWrite(bench.database().folder().root(), e));
        } catch (RuntimeException | Error e) {
            LOG.log(Level.SEVERE, "Import " + run.id() + " met an unexpected error", e);
            return RunEnding.failed(unexpected());
        }
    }

    private void work(JobLease run, LiveRun live) {
        UndoProgress undo = run.job().undo();
        if (undo != null) {
            UndoRun.toEnd(bench, run, undo, live.signal(), live.meter());
            return;
        }
        ImportRun importing = new ImportRun(bench, run, live.signal(), live.meter());
        Pricing pricing = run.job().options().pricing();
        PriceSource source = pricing.source();
        if (pricing.demo()) {
            try (DemoPriceService demo = DemoPriceService.start()) {
                importing.toEnd(demo.source(), null);
            }
        } else if (source == null) {
            importing.toEnd(null, null);
        } else {
            importing.toEnd(pricing.pace().applyTo(source), sources.secretOf(source, callers.environmentOf(run.id())));
        }
    }
}
