package app.lote.service;

import app.lote.engine.Meter;
import app.lote.engine.StopSignal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A run on its own thread. */
record LiveRun(Meter meter, StopSignal signal, CompletableFuture<Ending> ending) {
    private static final long PATIENCE_MILLIS = 2_000;

    /** A run that will not end is left behind. That is safe: once its import has moved on, its writes are refused. */
    void stop() {
        signal.trip();
        ending.completeOnTimeout(Ending.STOPPED, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}
