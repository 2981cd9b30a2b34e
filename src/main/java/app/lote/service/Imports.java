package app.lote.service;

import app.lote.model.Failure;
import app.lote.model.ImportJob;
import app.lote.model.ImportOptions;
import app.lote.model.ImportState;
import app.lote.model.PriceSource;
import app.lote.model.Pricing;
import app.lote.model.ReadOptions;
import app.lote.model.Reason;
import app.lote.model.Stats;
import app.lote.model.Step;
import app.lote.store.ImportStore;
import app.lote.store.Requests;
import app.lote.store.Runs;
import java.time.Instant;
import java.util.List;

/** Looks at imports, and steers them. A new state is stored before the call returns; the worker then follows it. */
public final class Imports {
    private final ImportStore store;
    private final Requests requests;
    private final Runs runs;
    private final Callers callers;
    private final Sources sources;

    Imports(ImportStore store, Requests requests, Runs runs, Callers callers, Sources sources) {
        this.store = store;
        this.requests = requests;
        this.runs = runs;
        this.callers = callers;
        this.sources = sources;
    }

    public ImportJob status(long id) {
        return store.get(id);
    }

    /** Oldest first, as are all lists here. */
    public List<ImportJob> all() {
        return store.all();
    }

    /** Every import that is unfinished or needs attention, and the latest of the others. */
    public List<ImportJob> recent(int latest) {
        return store.recent(latest);
    }

    /** Imports that have stopped, for whatever cause, since then. */
    public List<ImportJob> stoppedAfter(Instant time) {
        return store.stoppedAfter(time);
    }

    public List<Step> timeline(long id) {
        return store.timeline(id);
    }

    public Stats stats() {
        return store.stats();
    }

    public ImportJob pause(long id) {
        return requests.pause(id);
    }

    /** Saved rows stay. */
    public ImportJob cancel(long id) {
        return requests.cancel(id);
    }

    /** Stops an import as closing the app would. */
    public ImportJob interrupt(long id) {
        return requests.interrupt(id);
    }

    /** Takes a failed import out of "Attention". */
    public ImportJob dismiss(long id) {
        return requests.dismiss(id);
    }

    public ImportJob startNow(long id, Caller caller) {
        return callers.on(caller, () -> requests.startNow(id, caller.asker()));
    }

    /** A failed import takes its price source as it is saved now, since mending that is how one helps it. */
    public ImportJob resume(long id, Caller caller) {
        return callers.on(caller, () -> {
            ImportJob job = store.get(id);
            return job.state().isActive() ? job : requests.resume(id, mended(job), caller.asker());
        });
    }

    /** Resumes an import that has not got past reading its file, with the user's answers on how to read it. */
    public ImportJob resume(long id, ReadOptions reading, Caller caller) {
        return callers.on(caller, () -> {
            ImportJob job = store.get(id);
            if (job.options().reading().equals(reading)) {
                return resume(id, caller);
            }
            if (job.layout() != null) {
                throw Failure.of(Reason.INVALID, "core.import.already-read", Long.toString(id));
            }
            return requests.resume(id, mended(job).with(reading), caller.asker());
        });
    }

    public List<ImportJob> resumeInterrupted(Caller caller) {
        synchronized (callers) {
            return store.inState(ImportState.INTERRUPTED).stream()
                    .map(job -> resume(job.id(), caller))
                    .toList();
        }
    }

    /** With nobody there to ask. An import that keeps ending the process runs out of retries and fails. */
    public void resumeUnattended() {
        store.inState(ImportState.INTERRUPTED).forEach(job -> runs.resumeUnattended(job.id()));
    }

    /** Queues the undo of an import, or continues one that was stopped. */
    public ImportJob undo(long id, Caller caller) {
        return callers.on(
                caller, () -> store.get(id).isUndoing() ? resume(id, caller) : requests.undo(id, caller.asker()));
    }

    /** Imports whose file still lies in a watched folder. */
    public List<ImportJob> dropped() {
        return store.dropped();
    }

    public void forgetDrop(long id) {
        store.forgetDrop(id);
    }

    private ImportOptions mended(ImportJob job) {
        Pricing pricing = job.options().pricing();
        PriceSource frozen = pricing.source();
        if (frozen == null || job.state() != ImportState.FAILED) {
            return job.options();
        }
        PriceSource current = sources.find(frozen.name()).orElse(frozen);
        return job.options().with(new Pricing(current, pricing.pace(), pricing.keepSheetPrice(), false));
    }
}
