package app.lote.support;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;

/** Background threads have a name, and never keep the process alive. */
public final class Threads {
    private Threads() {}

    public static void start(String name, Runnable work) {
        named(name).newThread(work).start();
    }

    /** On a thread of its own. */
    public static <T> CompletableFuture<T> supply(String name, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> start(name, task));
    }

    /** Waits for the result, and throws what the work threw. */
    public static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, "lote-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
