package app.lote.job;

import java.util.concurrent.CompletableFuture;

/** Tells a run to stop. No thread is ever interrupted: the run looks here, and what it waits for is cancelled. */
public final class StopSignal {
    private final CompletableFuture<Boolean> tripped = new CompletableFuture<>();

    /** Unwinds a run whose job has already been given its new state. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public void trip() {
        tripped.complete(true);
    }

    public boolean isTripped() {
        return tripped.isDone();
    }

    public void check() {
        if (isTripped()) {
            throw new Stopped();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // nobody waits for the cancelling
    public void onTrip(Runnable cancel) {
        tripped.thenRun(cancel);
    }
}
