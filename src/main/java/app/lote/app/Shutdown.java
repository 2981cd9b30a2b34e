package app.lote.app;

import app.lote.cli.output.ExitStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lets the work stop cleanly on Ctrl-C or SIGTERM, and exits with the status that it returns. */
final class Shutdown {
    /** The process is halted after this. That loses nothing, since every batch is committed whole. */
    private static final long STOP_TIMEOUT_SECONDS = 4;

    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    /** The action must make the main thread come to {@link #exit}. */
    void onSignal(Runnable stop) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!status.isDone()) {
                stop.run();
                Runtime.getRuntime()
                        .halt(status.completeOnTimeout(ExitStatus.INTERRUPTED, STOP_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                                .join());
            }
        }));
    }

    void exit(int exitStatus) {
        status.complete(exitStatus);
        System.exit(exitStatus);
    }
}
