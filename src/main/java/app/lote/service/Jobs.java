package app.lote.service;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.QueueStats;
import app.lote.model.job.TimelineStep;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.sheet.ReadOptions;
import app.lote.queue.Caller;
import app.lote.queue.CallerRegistry;
import app.lote.service.shop.ShopRequests;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.job.JobStore;
import app.lote.store.job.UserTransitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Looks at jobs, and steers them by their numbers. A new state is stored before the call returns; the worker then follows
 * it. Lists are oldest first.
 */
public final class Jobs {
    private final JobStore store;
    private final UserTransitions byUser;
    private final WorkerTransitions byWorker;
    private final CallerRegistry callers;
    private final Sources sources;
    private final CatalogStore catalogs;
    private final ShopRequests shops;

    public Jobs(
            JobStore store,
            UserTransitions byUser,
            WorkerTransitions byWorker,
            CallerRegistry callers,
            Sources sources,
            CatalogStore catalogs,
            ShopRequests shops) {
        this.shops = shops;
        this.store = store;
        this.byUser = byUser;
        this.byWorker = byWorker;
        this.callers = callers;
        this.sources = sources;
        this.catalogs = catalogs;
    }

    public JobStatus status(long id) {
        return store.status(id);
    }

    public List<JobStatus> all() {
        return store.all();
    }

    /** Every job that is unfinished or needs attention, and the latest of the others. */
    public List<JobStatus> recent(int latest) {
        return store.recent(latest);
    }

    /** Jobs that have stopped, for whatever cause, since then. */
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
        return byUser.pause(id);
    }

    /** Saved rows stay. */
    public JobStatus cancel(long id) {
        return byUser.cancel(id);
    }

    /** Stops a job as closing the app would. */
    public JobStatus interrupt(long id) {
        return byUser.interrupt(id);
    }

    /** Takes a job out of "Attention": gives up on its failure and on all its held changes. */
    public JobStatus dismiss(long id) {
        return dismiss(id, Set.of());
    }

    /** With SKUs, gives up only on the changes that are held for those. */
    public JobStatus dismiss(long id, Set<String> skus) {
        return byUser.dismiss(id, skus);
    }

    public JobStatus startNow(long id, Caller caller) {
        return callers.on(caller, () -> byUser.startNow(id, caller.asker()));
    }

    /** Lets a terminal command wait for a job that something else has queued, and lend it its secrets. */
    public JobStatus attend(long id, Caller caller) {
        return callers.on(caller, () -> store.status(id));
    }

    /** A failed import takes its price source as it is saved now, since mending that is how one helps it. */
    public JobStatus resume(long id, Caller caller) {
        return resumeWith(id, UnaryOperator.identity(), caller);
    }

    /** Resumes an import that has not got past reading its file, with the user's answers on how to read it. */
    public JobStatus resume(long id, ReadOptions reading, Caller caller) {
        JobStatus status = store.status(id);
        if (status.isImport() && status.options().reading().equals(reading)) {
            return resume(id, caller);
        }
        if (!status.isImport() || status.layout() != null) {
            throw Failure.of(Reason.INVALID, "core.import.already-read", Long.toString(id));
        }
        return resumeWith(id, options -> options.with(reading), caller);
    }

    public List<JobStatus> resumeInterrupted(Caller caller) {
        synchronized (callers) { // so that two commands do not both take a job for theirs to resume
            return store.inState(JobState.INTERRUPTED).stream()
                    .map(job -> resume(job.number(), caller))
                    .toList();
        }
    }

    /** With nobody there to ask. A job that keeps ending the process runs out of retries and fails. */
    public void resumeUnattended() {
        store.inState(JobState.INTERRUPTED).forEach(job -> byWorker.resumeUnattended(job.id()));
    }

    /** Queues the undo of a job, or continues one that was stopped. */
    public JobStatus undo(long id, Caller caller) {
        return callers.on(caller, () -> {
            JobStatus status = store.status(id);
            if (status.isUndoing()) {
                return resume(id, caller);
            }
            if (status.job().spec() instanceof EditSpec edit
                    && edit.rename() != null
                    && status.whyNoUndo().isEmpty()) {
                catalogs.requireFreeName(
                        status.job().catalog().id(), edit.rename().from());
            }
            return byUser.undo(id, shops.undoOf(status.job().spec()), caller.asker());
        });
    }

    /** Imports whose file still lies in a watched folder. */
    public List<JobStatus> dropped() {
        return store.dropped();
    }

    public void forgetDrop(long id) {
        store.forgetDrop(id);
    }

    private JobStatus resumeWith(long id, UnaryOperator<ImportOptions> answers, Caller caller) {
        return callers.on(caller, () -> {
            JobStatus status = store.status(id);
            if (status.state().isActive()) {
                return status;
            }
            JobSpec stored = status.current().spec();
            JobSpec mended = stored instanceof ImportSpec spec
                    ? spec.with(answers.apply(
                            status.state() == JobState.FAILED
                                    ? sources.withPresentSource(spec.options())
                                    : spec.options()))
                    : shops.withPresentShop(stored);
            return byUser.resume(id, mended, caller.asker());
        });
    }
}
