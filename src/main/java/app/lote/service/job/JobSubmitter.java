package app.lote.service.job;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.run.Callbacks;
import app.lote.queue.Caller;
import app.lote.queue.CallerRegistry;
import app.lote.service.settings.Preferences;
import app.lote.store.db.Database;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.job.UserTransitions;
import java.util.Optional;
import java.util.function.Supplier;

/** Puts new jobs of any kind in the queue. A request that is repeated under the same key counts once. */
public final class JobSubmitter {
    private final JobStore store;
    private final FollowUpRequests followUps;
    private final UserTransitions transitions;
    private final Jobs jobs;
    private final CallerRegistry callers;
    private final Preferences preferences;

    public JobSubmitter(
            Database database,
            UserTransitions transitions,
            Jobs jobs,
            CallerRegistry callers,
            Preferences preferences,
            ShopRequests shops) {
        this.store = new JobStore(database);
        this.followUps = new FollowUpRequests(database, shops);
        this.transitions = transitions;
        this.jobs = jobs;
        this.callers = callers;
        this.preferences = preferences;
    }

    /** The request is not even made if it is a repeated one. */
    public JobStatus submit(Supplier<JobRequest> request, Caller caller) {
        return submitOrResume(request, Optional::empty, caller);
    }

    /** Takes up what a job has left: its rejected rows, and either its outdated rows or its held changes. */
    public JobStatus retry(long id, ImportSpec.Retry retry, Caller caller) {
        return submit(() -> followUps.retryOf(id, retry), caller);
    }

    /** Does for real what a dry run has tried. An import reads the file just as that did. */
    public JobStatus apply(long id, Caller caller) {
        JobStatus real = submit(() -> followUps.realRunOf(id), caller);
        if (store.status(id).awaitsOwner()) {
            jobs.dismiss(id);
        }
        return real;
    }

    /** A job's own callbacks, checked, and those of the settings where it has none. */
    public Callbacks complete(Callbacks own) {
        return preferences.complete(own);
    }

    /** If {@code unfinished} finds a job that does the same, that one is resumed instead. */
    JobStatus submitOrResume(Supplier<JobRequest> request, Supplier<Optional<JobStatus>> unfinished, Caller caller) {
        return callers.on(caller, () -> {
            Optional<JobStatus> earlier = repeated(caller);
            if (earlier.isPresent()) {
                return earlier.get();
            }
            Optional<JobStatus> same = unfinished.get();
            return same.isPresent()
                    ? jobs.resume(same.get().id(), caller)
                    : transitions.accept(request.get(), caller.asker());
        });
    }

    /** A terminal command repeats its request when the process that was running it has left. */
    private Optional<JobStatus> repeated(Caller caller) {
        return Optional.ofNullable(caller.asker().key())
                .flatMap(store::byRequestKey)
                .map(job ->
                        caller.waits() && job.state() == JobState.INTERRUPTED ? jobs.resume(job.id(), caller) : job);
    }
}
