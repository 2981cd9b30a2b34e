package app.lote.service;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.QueueStats;
import app.lote.model.job.TimelineStep;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.queue.CallerRegistry;
import app.lote.store.job.JobStore;
import app.lote.store.job.UserTransitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Instant;
import java.util.List;

/** Looks at imports, and steers them. A new state is stored before the call returns; the worker then follows it. */
public final class Jobs {
    private final JobStore store;
    private final UserTransitions requests;
    private final WorkerTransitions runs;
    private final CallerRegistry callers;
    private final Sources sources;

    Jobs(JobStore store, UserTransitions requests, WorkerTransitions runs, CallerRegistry callers, Sources sources) {
        this.store = store;
        this.requests = requests;
        this.runs = runs;
        this.callers = callers;
        this.sources = sources;
    }

    public JobStatus status(long id) {
        return store.get(id);
    }

    /** Oldest first, as are all lists here. */
    public List<JobStatus> all() {
        return store.all();
    }

    /** Every import that is unfinished or needs attention, and the latest of the others. */
    public List<JobStatus> recent(int latest) {
        return store.recent(latest);
    }

    /** Imports that have stopped, for whatever cause, since then. */
    public List<JobStatus> stoppedAfter(Instant time) {
        return store.stoppedAfter(time);
    }

    public List<TimelineStep> timeline(long id) {
        return store.timeline(id);
    }

    public QueueStats stats() {
        return store.stats();
    }

    public JobStatus pause(long id) {
        return requests.pause(id);
    }

    /** Saved rows stay. */
    public JobStatus cancel(long id) {
        return requests.cancel(id);
    }

    /** Stops an import as closing the app would. */
    public JobStatus interrupt(long id) {
        return requests.interrupt(id);
    }

    /** Takes a failed import out of "Attention". */
    public JobStatus dismiss(long id) {
        return requests.dismiss(id);
    }

    public JobStatus startNow(long id, Caller caller) {
        return callers.on(caller, () -> requests.startNow(id, caller.asker()));
    }

    /** A failed import takes its price source as it is saved now, since mending that is how one helps it. */
    public JobStatus resume(long id, Caller caller) {
        return callers.on(caller, () -> {
            JobStatus job = store.get(id);
            return job.state().isActive() ? job : requests.resume(id, mended(job), caller.asker());
        });
    }

    /** Resumes an import that has not got past reading its file, with the user's answers on how to read it. */
    public JobStatus resume(long id, ReadOptions reading, Caller caller) {
        return callers.on(caller, () -> {
            JobStatus job = store.get(id);
            if (job.options().reading().equals(reading)) {
                return resume(id, caller);
            }
            if (job.layout() != null) {
                throw Failure.of(Reason.INVALID, "core.import.already-read", Long.toString(id));
            }
            return requests.resume(id, mended(job).with(reading), caller.asker());
        });
    }

    public List<JobStatus> resumeInterrupted(Caller caller) {
        synchronized (callers) {
            return store.inState(JobState.INTERRUPTED).stream()
                    .map(job -> resume(job.id(), caller))
                    .toList();
        }
    }

    /** With nobody there to ask. An import that keeps ending the process runs out of retries and fails. */
    public void resumeUnattended() {
        store.inState(JobState.INTERRUPTED).forEach(job -> runs.resumeUnattended(job.id()));
    }

    /** Queues the undo of an import, or continues one that was stopped. */
    public JobStatus undo(long id, Caller caller) {
        return callers.on(
                caller, () -> store.get(id).isUndoing() ? resume(id, caller) : requests.undo(id, caller.asker()));
    }

    /** Imports whose file still lies in a watched folder. */
    public List<JobStatus> dropped() {
        return store.dropped();
    }

    public void forgetDrop(long id) {
        store.forgetDrop(id);
    }

    private ImportOptions mended(JobStatus job) {
        Pricing pricing = job.options().pricing();
        PriceSource frozen = pricing.source();
        if (frozen == null || job.state() != JobState.FAILED) {
            return job.options();
        }
        PriceSource current = sources.find(frozen.name()).orElse(frozen);
        return job.options().with(new Pricing(current, pricing.pace(), pricing.keepSheetPrice(), false));
    }
}
