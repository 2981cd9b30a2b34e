package app.lote.service;

import app.lote.engine.ImportRun;
import app.lote.engine.Meter;
import app.lote.engine.StopSignal;
import app.lote.engine.UndoRun;
import app.lote.engine.Workbench;
import app.lote.model.Failure;
import app.lote.model.PriceSource;
import app.lote.model.Pricing;
import app.lote.model.Reason;
import app.lote.model.Threads;
import app.lote.model.Undo;
import app.lote.price.DemoPriceService;
import app.lote.store.Disk;
import app.lote.store.Run;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Gives a run its prices and its thread. */
final class Runner {
    private static final Logger LOG = Logger.getLogger(Runner.class.getName());

    private final Workbench bench;
    private final Sources sources;
    private final Callers callers;
    private final Changes changes;

    Runner(Workbench bench, Sources sources, Callers callers, Changes changes) {
        this.bench = bench;
        this.sources = sources;
        this.callers = callers;
        this.changes = changes;
    }

    LiveRun start(Run run) {
        LiveRun live = new LiveRun(new Meter(run.job()), new StopSignal(), new CompletableFuture<>());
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

    private Ending attempt(Run run, LiveRun live) {
        try {
            work(run, live);
            return Ending.COMPLETE;
        } catch (StopSignal.Stopped e) {
            return Ending.STOPPED;
        } catch (Failure e) {
            if (e.reason() == Reason.STORAGE) {
                LOG.log(Level.WARNING, "Import " + run.id() + " could not write", e);
            }
            return Ending.failed(e);
        } catch (UncheckedIOException e) {
            return Ending.failed(Disk.cannotWrite(bench.database().folder().root(), e));
        } catch (RuntimeException | Error e) {
            LOG.log(Level.SEVERE, "Import " + run.id() + " met an unexpected error", e);
            return Ending.failed(unexpected());
        }
    }

    private void work(Run run, LiveRun live) {
        Undo undo = run.job().undo();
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
