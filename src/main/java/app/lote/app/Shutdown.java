package app.lote.app;

import app.lote.cli.output.ExitStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lets Ctrl-C and SIGTERM end the process in good order, and with the status that the work itself arrives at. */
final class Shutdown {
    /** Whatever has not stopped by then is cut off, which loses nothing. */
    private static final long PATIENCE_SECONDS = 4;

    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    /** The action must make the main thread come to {@link #exit}. */
    void onSignal(Runnable stop) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!status.isDone()) {
                stop.run();
                Runtime.getRuntime()
                        .halt(status.completeOnTimeout(ExitStatus.INTERRUPTED, PATIENCE_SECONDS, TimeUnit.SECONDS)
                                .join());
            }
        }));
    }

    void exit(int exitStatus) {
        status.complete(exitStatus);
        System.exit(exitStatus);
    }
}
