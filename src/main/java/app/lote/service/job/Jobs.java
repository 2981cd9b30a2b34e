package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.ListSource;
import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.QueueStats;
import app.lote.model.job.TimelineStep;
import app.lote.model.job.spec.DecisionSpec;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.sheet.ReadOptions;
import app.lote.queue.Caller;
import app.lote.queue.CallerRegistry;
import app.lote.queue.JobRunner;
import app.lote.service.settings.Sources;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.job.ProblemStore;
import app.lote.store.job.UserTransitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.store.supplier.SupplierStore;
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
    private final JobRunner runner;
    private final Database database;
    private final ShopRequests shops;

    public Jobs(
            Database database,
            UserTransitions byUser,
            WorkerTransitions byWorker,
            CallerRegistry callers,
            JobRunner runner,
            Sources sources,
            ShopRequests shops) {
        this.database = database;
        this.store = new JobStore(database);
        this.byUser = byUser;
        this.byWorker = byWorker;
        this.callers = callers;
        this.runner = runner;
        this.sources = sources;
        this.shops = shops;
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

    public JobHistory history() {
        return new JobHistory(database);
    }

    public List<TimelineStep> timeline(long id) {
        return store.timeline(id);
    }

    public QueueStats stats() {
        return store.stats();
    }

    /** Those of the catalog that has this name now. */
    public List<JobStatus> inCatalog(String name) {
        return store.inCatalog(name);
    }

    /** Runs a short job on this thread, dated as if that were the time, and throws if it fails. It is for the demo's history. */
    public JobStatus runAt(Instant time, JobRequest request, Caller caller) {
        return succeeded(runner.at(time).runNow(request, caller));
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
        return dismiss(id, Set.of(), Caller.WINDOW);
    }

    /**
     * With SKUs, gives up only on the changes that are held for those. Turning down a price that the rules gave makes the
     * present one a person's choice, which can change the stock. So that is a job of its own, which runs on this thread.
     */
    public JobStatus dismiss(long id, Set<String> skus, Caller caller) {
        JobStatus status = store.status(id);
        HeldChanges held = new HeldChanges(database);
        long holder = status.current().id();
        boolean ofRules = !status.isUndoing()
                && held.waiting(holder)
                        .anyMatch(waiting -> waiting.change().target().isDismissedByJob() && waiting.isFor(skus));
        if (!status.needsAttention()) {
            held.acceptable(holder).findFirst().ifPresent(moved -> {
                long later = store.get(ProblemStore.jobOf(moved.change().id())).number();
                throw Failure.of(Reason.CONFLICT, "supplier.held.moved", Long.toString(id), Long.toString(later));
            });
        }
        if (!ofRules) {
            return byUser.dismiss(id, skus);
        }
        Caller once = new Caller(caller.door(), caller.waits(), null, caller.environment());
        succeeded(runner.runNow(
                JobRequest.childOf(status.job(), new DecisionSpec(status.supplier(), false, skus), false), once));
        boolean more =
                (status.hasFailed() && skus.isEmpty()) || held.waiting(holder).anyMatch(waiting -> waiting.isFor(skus));
        return more ? byUser.dismiss(id, skus) : store.status(id);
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
    public JobStatus resume(long id, ReadOptions reading, ListSource.Answers answers, Caller caller) {
        JobStatus status = store.status(id);
        if (status.isImport()
                && status.options().reading().equals(reading)
                && answers.equals(ListSource.Answers.NONE)) {
            return resume(id, caller);
        }
        if (!status.isImport() || status.layout() != null) {
            throw Failure.of(Reason.INVALID, "core.import.already-read", Long.toString(id));
        }
        return resumeWith(
                id,
                spec -> spec.with(spec.options().with(reading))
                        .with(spec.source().with(answers.over(spec.source().answers()))),
                caller);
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
            if (status.whyNoUndo().isEmpty()) {
                requireFreeNames(status.job());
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

    private JobStatus succeeded(long id) {
        JobStatus job = store.status(id);
        if (job.error() != null) {
            throw new Failure(requireNonNull(job.reason()), job.error(), null);
        }
        return job;
    }

    /** An undo that brings a catalog's name or a supplier back must find the name free. */
    private void requireFreeNames(Job job) {
        if (job.spec() instanceof EditSpec edit && edit.rename() != null) {
            new CatalogStore(database)
                    .requireFreeName(job.catalog().id(), edit.rename().from());
        } else if (job.spec() instanceof RulesSpec rules && rules.action() == RulesSpec.Action.REMOVE) {
            String name = requireNonNull(rules.supplier()).name();
            if (new SupplierStore(database).find(name).isPresent()) {
                throw Failure.of(Reason.CONFLICT, "supplier.name-taken-since", name);
            }
        }
    }

    private JobStatus resumeWith(long id, UnaryOperator<ImportSpec> answers, Caller caller) {
        return callers.on(caller, () -> {
            JobStatus status = store.status(id);
            if (status.state().isActive()) {
                return status;
            }
            JobSpec stored = status.current().spec();
            JobSpec mended = stored instanceof ImportSpec spec
                    ? answers.apply(
                            status.state() == JobState.FAILED
                                    ? spec.with(sources.withPresentSource(spec.options()))
                                    : spec)
                    : shops.withPresentShop(stored);
            return byUser.resume(id, mended, caller.asker());
        });
    }
}
