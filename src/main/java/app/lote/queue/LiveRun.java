package app.lote.queue;

import app.lote.job.JobContext;
import app.lote.model.job.Progress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A run on its own thread. */
record LiveRun(JobContext context, CompletableFuture<RunEnding> ending) {
    private static final long PATIENCE_MILLIS = 2_000;

    Progress progress() {
        return context.meter().progress();
    }

    /** A run that will not end is left behind. That is safe: once its job has moved on, its writes are refused. */
    void stop() {
        context.signal().trip();
        ending.completeOnTimeout(RunEnding.STOPPED, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}
