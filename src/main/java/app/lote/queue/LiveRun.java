package app.lote.queue;

import app.lote.job.ProgressMeter;
import app.lote.job.StopSignal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A run on its own thread. */
record LiveRun(ProgressMeter meter, StopSignal signal, CompletableFuture<RunEnding> ending) {
    private static final long PATIENCE_MILLIS = 2_000;

    /** A run that will not end is left behind. That is safe: once its import has moved on, its writes are refused. */
    void stop() {
        signal.trip();
        ending.completeOnTimeout(RunEnding.STOPPED, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}
