package app.lote.queue;

import app.lote.model.source.ServicePause;
import app.lote.store.job.JobLease;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.Failure;
import org.jspecify.annotations.Nullable;

/** How a run ended: at the end of its work, by a failure, to let others run while it waits, or because it was told to. */
record RunEnding(
        boolean complete,
        @Nullable Failure failure,
        @Nullable ServicePause waiting) {
    static final RunEnding COMPLETE = new RunEnding(true, null, null);
    static final RunEnding STOPPED = new RunEnding(false, null, null);

    static RunEnding failed(Failure failure) {
        return new RunEnding(false, failure, null);
    }

    static RunEnding steppedAside(ServicePause waiting) {
        return new RunEnding(false, null, waiting);
    }

    void record(WorkerTransitions transitions, JobLease lease) {
        if (failure != null) {
            transitions.fail(lease, failure);
        } else if (waiting != null) {
            transitions.stepAside(lease, waiting);
        } else if (complete) {
            transitions.finish(lease);
        } else {
            transitions.interrupt(lease);
        }
    }
}
