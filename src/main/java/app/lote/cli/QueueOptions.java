package app.lote.cli;

import app.lote.model.Callbacks;
import app.lote.model.RetryPolicy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long an import keeps trying, and who hears of its result. */
final class QueueOptions {
    @Option(names = "--retries", paramLabel = "N", order = 52)
    int retries = RetryPolicy.DEFAULT.retries();

    @Option(names = "--lifetime", paramLabel = "SECONDS", order = 53)
    int lifetime = RetryPolicy.DEFAULT.lifetimeSeconds();

    @Option(names = "--on-success", paramLabel = "DEST", order = 54)
    @Nullable
    String onSuccess;

    @Option(names = "--on-failure", paramLabel = "DEST", order = 55)
    @Nullable
    String onFailure;

    RetryPolicy policy() {
        return new RetryPolicy(retries, lifetime);
    }

    Callbacks callbacks(Terminal terminal) {
        return new Callbacks(destination(onSuccess, terminal), destination(onFailure, terminal));
    }

    static @Nullable String destination(@Nullable String typed, Terminal terminal) {
        if (typed == null || typed.isEmpty()) {
            return null;
        }
        return Callbacks.isWebhook(typed)
                ? typed
                : terminal.path(typed).normalize().toString();
    }
}
